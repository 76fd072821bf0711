"""Chess by voice, built on the public interfaces of edgevox_ros."""
