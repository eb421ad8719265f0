"""The `summit-odds` command. Servers are imported only when asked for, so `odds` is instant."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from . import cant_stop
from ._checks import quoted
from .errors import UserError
from .probability import describe


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output on Windows has a code page with no "≈".
        sys.stdout.reconfigure(encoding="utf-8")
    options = _parser().parse_args(
        arguments, argparse.Namespace(new=False, port=None, no_browser=False, lessons=None)
    )
    try:
        if options.lessons and options.run is not _new_lesson:
            from .course.catalogue import use_folder

            use_folder(options.lessons)
        options.run(options)
    except UserError as error:
        print(f"summit-odds: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    # With no defaults here, these may stand before or after a command's name.
    own = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    own.add_argument(
        "--lessons",
        type=Path,
        metavar="DIR",
        help="a folder of your own lessons. They are code, and will be run",
    )
    serving = argparse.ArgumentParser(
        add_help=False, argument_default=argparse.SUPPRESS, parents=[own]
    )
    serving.add_argument("--port", type=_port, metavar="N", help="the port to try first")
    serving.add_argument("--no-browser", action="store_true", help="don't open a browser")

    keeping = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    keeping.add_argument(
        "--new", action="store_true", help="begin again with nothing, if the data has been lost"
    )

    parser = argparse.ArgumentParser(
        prog="summit-odds",
        description="Learn probability by playing. With no command, opens the home page.",
        parents=[serving, keeping],
    )
    parser.add_argument("--version", action="version", version=version("summit-odds"))
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    lab = commands.add_parser("lab", parents=[serving], help="open the lessons in JupyterLab")
    lab.add_argument(
        "folder",
        nargs="?",
        type=Path,
        default=Path("~/summit-odds-lessons"),
        metavar="DIR",
        help="where your copy of the lessons lives (default: %(default)s)",
    )
    lab.set_defaults(run=_lab)

    group = commands.add_parser(
        "class", parents=[serving, keeping], help="run a class on the local network"
    )
    group.add_argument("--host", default="0.0.0.0", metavar="H", help="the address to listen on")
    group.add_argument("--data", type=Path, metavar="DIR", help="where the classes are stored")
    group.add_argument("--size", type=int, default=30, metavar="N", help="learners (default: 30)")
    group.set_defaults(run=_class)

    school = commands.add_parser(
        "serve", parents=[own, keeping], help="run a whole school's server"
    )
    add = school.add_argument
    add("--public-url", required=True, metavar="URL", help="the address that people use")
    add(
        "--data", type=Path, metavar="DIR", help="where the school, or only its backups, are stored"
    )
    add("--database", metavar="URL", help="a PostgreSQL database, which several servers can share")
    add("--host", default="127.0.0.1", metavar="H", help="the address to listen on")
    add(
        "--port",
        type=_port,
        default=argparse.SUPPRESS,
        metavar="N",
        help="the port (default: 8869)",
    )
    add("--proxy", action="append", default=[], metavar="ADDRESS", help="one whose word to take")
    add("--pages", type=int, metavar="N", help="the most at once (default: what memory allows)")
    add(
        "--metrics-port", type=_port, metavar="N", help="give Prometheus metrics there, on loopback"
    )
    add("--admin-link", action="store_true", help="print a link for a new administrator")
    add("--hub-teachers", default="teachers", metavar="GROUP", help="a Hub's group of teachers")
    school.set_defaults(run=_school)

    climb = commands.add_parser(
        "climb", parents=[serving, keeping], help="run a class climb with only a projector"
    )
    climb.add_argument("--data", type=Path, metavar="DIR", help="where the climb is stored")
    climb.set_defaults(run=_climb)

    for name, run, does in (
        ("backup", _backup, "write every class to one file, even while they are running"),
        ("restore", _restore, "put a backup back, and keep what it replaces"),
    ):
        copying = commands.add_parser(name, help=does)
        copying.add_argument("file", type=Path, metavar="FILE", help="the backup")
        copying.add_argument(
            "--data", type=Path, metavar="DIR", help="where the classes are stored"
        )
        copying.add_argument("--database", metavar="URL", help="a school's PostgreSQL database")
        copying.set_defaults(run=run)

    export = commands.add_parser(
        "export", parents=[own], help="build a static site that needs no server"
    )
    export.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    export.add_argument(
        "--with-keys", action="store_true", help="also publish the teacher's guides and keys"
    )
    export.set_defaults(run=_export)

    marks = commands.add_parser(
        "gradebook", parents=[own], help="turn handed-in files into one row a learner"
    )
    marks.add_argument("folder", type=Path, metavar="DIR", help="the folder that holds the files")
    marks.add_argument(
        "--output", type=Path, metavar="FILE", help="a .csv or .xlsx file (default: print CSV)"
    )
    marks.add_argument(
        "--merge-namesakes", action="store_true", help="take files with one name for one learner's"
    )
    marks.add_argument("--format", choices=("canvas", "moodle"), help="percentages, for importing")
    marks.set_defaults(run=_gradebook)

    graded = commands.add_parser(
        "nbgrader", parents=[own], help="write a lesson as an nbgrader assignment"
    )
    graded.add_argument("lesson", metavar="LESSON", help="its id, such as 01")
    graded.add_argument("course", type=Path, metavar="DIR", help="the nbgrader course's folder")
    graded.set_defaults(run=_nbgrader)

    new = commands.add_parser("new-lesson", parents=[own], help="start a lesson of your own")
    new.add_argument("name", metavar="NAME", help="its id, such as bags-of-counters")
    new.set_defaults(run=_new_lesson)

    odds = commands.add_parser("odds", help="print the exact chance of missing these routes")
    odds.add_argument("routes", nargs="+", metavar="ROUTE", help="one to three of 2 to 12")
    odds.set_defaults(run=_odds)
    return parser


def _port(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number up to 65535, not {quoted(text)}")
    return int(text)


def _serve(options: argparse.Namespace) -> None:
    from .school.folder import data_folder, open_store
    from .serving.app import LOOPBACK, USUAL_PORT, CourseServer

    port = USUAL_PORT if options.port is None else options.port
    with closing(open_store(data_folder("record"), options.new)) as store:
        CourseServer(store, LOOPBACK, port, not options.no_browser).run()


def _lab(options: argparse.Namespace) -> None:
    from .serving.lab import open_lab

    open_lab(options.folder, options.port, not options.no_browser)


def _class(options: argparse.Namespace) -> None:
    from .classroom.server import run_class

    run_class(
        options.host, options.port, not options.no_browser, options.data, options.size, options.new
    )


def _climb(options: argparse.Namespace) -> None:
    from .classroom.server import run_climb

    run_climb(options.port, not options.no_browser, options.data, options.new)


def _school(options: argparse.Namespace) -> None:
    from .classroom.serve import run_school

    run_school(options)


def _data_folder(options: argparse.Namespace) -> Path:
    from .school.folder import data_folder

    has_classes = data_folder("class").exists() or not data_folder("school").exists()
    usual = data_folder("class" if has_classes and not options.database else "school")
    return Path(options.data or usual).expanduser()


def _backup(options: argparse.Namespace) -> None:
    from .school import backups
    from .school.folder import open_database

    folder, file = _data_folder(options), options.file.expanduser()
    if options.database:
        with open_database(options.database, folder) as store:
            backups.back_up_store(store, file)
    else:
        backups.back_up(folder, file)
    print(f"Wrote {file}, from {'the database' if options.database else folder}.")
    print("It has names and codes, so keep it safe.")


def _restore(options: argparse.Namespace) -> None:
    from .school import backups
    from .school.folder import alone_in, open_database

    folder, file = _data_folder(options), options.file.expanduser()
    kept: Path | None
    if options.database:
        with (
            open_database(options.database, folder, may_begin=True) as store,
            backups.made_ready(file, folder) as ready,
        ):
            backups.back_up_store(store, kept := backups.name_for_replaced(folder))
            store.replace_with(ready)
    else:
        with alone_in(folder, "Stop it first. A laptop's class can also restore on its page."):
            kept = backups.restore(file, folder)
    print(f"Restored {file} to {'the database' if options.database else folder}.")
    print(f"What it replaced is now {kept}." if kept else "It replaced nothing.")


def _export(options: argparse.Namespace) -> None:
    from .export.site import export

    export(options.folder, options.with_keys)


def _gradebook(options: argparse.Namespace) -> None:
    from .marks.folder import write_gradebook

    write_gradebook(options.folder, options.output, options.merge_namesakes, options.format)


def _nbgrader(options: argparse.Namespace) -> None:
    from .marks.assignment import write_assignment

    folder = write_assignment(options.lesson, options.course)
    print(f"Wrote {folder}. It holds the solutions. To make the students' version:")
    print(f'  cd "{options.course}"\n  nbgrader generate_assignment {folder.name}')


def _new_lesson(options: argparse.Namespace) -> None:
    from .course.new_lesson import new_lesson

    if options.lessons is None:
        raise UserError("Say where your lessons live, as in --lessons my-lessons.")
    print("Wrote:", *new_lesson(options.name, options.lessons), sep="\n  ")
    print(f'To see it: summit-odds --lessons "{options.lessons}"')
    print("A lesson is code that runs on your computer, so use only those that you trust.")


def _odds(options: argparse.Namespace) -> None:
    words = " ".join(options.routes).replace(",", " ").split()
    for word in words:
        if not re.fullmatch("-?[0-9]{1,9}", word):
            raise UserError(f"A route is a whole number from 2 to 12, not {quoted(word)}.")
    routes = sorted({int(word) for word in words})
    chance = cant_stop.bust_chance(*routes)
    if len(routes) > 3:
        raise UserError(
            f"A turn has three guides, so name three routes at most, not {len(routes)}."
        )
    names = ", ".join(map(str, routes))
    print(f"Rolls that miss route{'s' * (len(routes) > 1)} {names}: {describe(chance, 1296)}")
    if len(routes) < 3:
        print("With fewer than three guides placed, a spare guide would save the roll.")
