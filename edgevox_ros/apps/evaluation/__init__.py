"""`edgevox-ros eval`: scenarios, played against real nodes."""
