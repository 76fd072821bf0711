"""`edgevox-ros memory`. It works on the files, whether or not the robot runs."""

import argparse
import sys
from datetime import datetime
from pathlib import Path

from edgevox_ros.errors import SetupError
from edgevox_ros.files import write_whole
from edgevox_ros.language.embedding import embedder
from edgevox_ros.memory.files import PRIVATE_FILE, robot_folder
from edgevox_ros.memory.keeper import EDITED, open_store
from edgevox_ros.memory.notes import FILE, read_notes
from edgevox_ros.memory.records import KINDS, Record, read_json, to_json
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.profile import Profile


def _line(record: Record) -> str:
    state = f" ({record.data['state']})" if "state" in record.data else ""
    text = f"{record.key}: {record.text}" if record.kind in ("routine", "usage") else record.text
    text = text or " / ".join(str(turn[0]) for turn in record.data.get("turns", ()))
    return "".join(
        filter(
            str.isprintable, f"{datetime.fromtimestamp(record.at_s):%Y-%m-%d %H:%M}  {record.kind:12}  {text}{state}"
        )
    )


def memory(profile: Profile, settings: AgentSettings, options: argparse.Namespace) -> int:
    folder, file, kinds = robot_folder(profile.name, options.namespace), options.file, options.kind or KINDS
    if bool(file) != (options.action == "import") and options.action != "export":
        raise SetupError("import needs a file" if not file else f"{options.action} takes no file; see --containing")
    arriving = read_json(file) if options.action == "import" else []
    store = open_store(folder, settings.store, embedder(profile.language))
    try:
        read_notes(folder, store)
    except SetupError as error:
        print(error, file=sys.stderr)
    chosen = [r for r in reversed(store.newest(kinds)) if options.containing.lower() in _line(r).lower()[32:]]
    if options.action == "list":
        print(*map(_line, chosen), f"{len(chosen)} records in {folder}", sep="\n")
    elif options.action == "export":
        _export(chosen, file)
    elif options.action == "import":
        # An open job belongs to the robot that began it, and the notes to their file.
        wanted = [r for r in arriving if r.kind in kinds and r.kind != "note" and not r.data.get("is_open")]
        newer = [r for r in wanted if not (old := store.get(r.kind, r.key)) or old.at_s < r.at_s]
        store.put(newer)
        (folder / EDITED).touch(PRIVATE_FILE)
        print(
            f"Imported {len(newer)} of {len(arriving)} records. The rest were notes, open jobs, or no newer than ours."
        )
    else:
        doomed = [record for record in chosen if record.kind != "note"]
        if not options.yes:
            raise SetupError(f"that would erase {len(doomed)} records in {folder} for good; add --yes")
        (folder / EDITED).touch(PRIVATE_FILE)  # before, so that a running agent writes nothing back
        store.delete(doomed)
        (folder / EDITED).touch(PRIVATE_FILE)
        print(f"Erased {len(doomed)} records. {FILE} and the saved places are left as they are.")
    return 0


def _export(records: list[Record], file: Path | None) -> None:
    if file is None:
        sys.stdout.write(to_json(records))
        return
    if file.exists():
        raise SetupError(f"{file} exists already; name another file")
    try:
        write_whole(file, to_json(records).encode())
    except OSError as error:
        raise SetupError(f"cannot write {file}: {error.strerror}") from None
    print(f"Wrote {len(records)} records to {file}.")
