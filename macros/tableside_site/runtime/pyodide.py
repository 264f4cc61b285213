"""The pinned Pyodide, and what is known of it without downloading it.

A new version needs new lists, read from `sys.modules` and `sys.stdlib_module_names` inside it.
"""

from tableside_site.output.downloads import Pinned

PYTHON = "3.13"
# `info.abi_version` in its pyodide-lock.json, which is large and so is not shipped.
ABI = "2025_0"

PYODIDE = Pinned(
    "pyodide",
    "0.29.5",
    {
        "pyodide.js": "7f832a350240263d9946a9c3c877f7bcdab6c37d6dc65f72cd3be5905dca62dd",
        "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
        "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
        "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
    },
    ["https://cdn.jsdelivr.net/pyodide/v0.29.5/full/"],
)

# The standard modules that can be imported there. pdb and doctest cannot, without docstrings.
_IMPORTABLE = """
__future__ _thread abc argparse array ast asyncio atexit base64 bdb binascii bisect builtins bz2
cProfile calendar cmath cmd code codecs codeop collections colorsys compileall concurrent
configparser contextlib contextvars copy copyreg csv ctypes dataclasses datetime decimal difflib
dis email encodings enum errno faulthandler filecmp fileinput fnmatch fractions ftplib
functools gc genericpath getopt getpass gettext glob graphlib gzip hashlib heapq hmac html http
imaplib importlib inspect io ipaddress itertools json keyword linecache locale logging mailbox
marshal math mimetypes mmap modulefinder multiprocessing netrc ntpath nturl2path numbers opcode
operator optparse os pathlib pickle pickletools pkgutil platform plistlib poplib posix
posixpath pprint profile pstats py_compile pyclbr pydoc pyexpat queue quopri random re reprlib
rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site smtplib socket
socketserver sre_compile sre_constants sre_parse stat statistics string stringprep struct
subprocess symtable sys sysconfig tabnanny tarfile tempfile textwrap threading time timeit token
tokenize tomllib trace traceback tracemalloc types typing unicodedata unittest urllib uuid
warnings wave weakref webbrowser wsgiref xml xmlrpc zipapp zipfile zipimport zlib zoneinfo
"""
IMPORTABLE = frozenset(_IMPORTABLE.split())

# Python runs this before Pyodide's own imports. They make no garbage, and looking for it is slow.
# Its event loop and package loader go unused, and would bring in half of what it reads. So it gets
# placeholders. `worker.js` then removes the standard ones, so that a tool gets the real modules.
BEFORE_STARTING = b"""
import gc, sys
gc.disable()

def hold_what_a_snapshot_expects():
    global scheduleCallback, loadedPackages
    from pyodide_js._api import scheduleCallback
    from pyodide_js import loadedPackages

placeholders = {
    "asyncio": {"get_event_loop": None},
    "importlib.resources": {"abc": None},
    "pyodide.webloop": {"_initialize_event_loop": hold_what_a_snapshot_expects},
    "pyodide._package_loader": {"SITE_PACKAGES": [], "DSO_DIR": [], "init_loaded_packages": list},
}
for name, members in placeholders.items():
    sys.modules[name] = type(sys)(name)
    vars(sys.modules[name]).update(members)
"""

# What it reads from its standard library's zip before any code of ours runs.
_STARTING = """
_colorize _opcode_metadata _pyodide _pyodide._base _pyodide._core_docs _pyodide._future_helper
_pyodide._importhook _pyodide.docs_argspec _pyodide.docstring _pyodide.jsbind _weakrefset ast
collections contextlib copy copyreg dis encodings encodings.aliases encodings.utf_8 enum
functools importlib importlib._abc importlib.abc inspect json json.decoder json.encoder
json.scanner keyword linecache opcode operator pyodide pyodide._state pyodide.code pyodide.ffi
re re._casefix re._compiler re._constants re._parser reprlib textwrap token tokenize traceback
types typing warnings weakref
"""
STARTING = frozenset(_STARTING.split())
