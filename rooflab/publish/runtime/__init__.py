"""The runtime that runs this package in a browser: Pyodide, and the libraries that commands import.

It is a dependency, so this folder holds only its pins and the steps that prepare it.

    deno.json, deno.lock     the version and checksum of Pyodide
    wheels.txt               those of the libraries
    fetch.py                 downloads both, once, and keeps the result in the user's cache
    prepare.js, prepare.py   trim, compile and compress them, inside Pyodide itself
    NOTICE.txt               the licences that Pyodide's own package leaves out
    scripts.py               adds this package, and makes the site's scripts
"""
