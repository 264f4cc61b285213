"""Repacks a site's runtime for `file://`, where classic scripts load and `fetch` doesn't."""

from base64 import b64encode

from tableside_site.output.assets import FOLDER, Assets, contents_of, data_file


def portable_assets(assets: Assets) -> Assets:
    rest, folder = dict(assets), f"{FOLDER}/runtime/"
    runtime = {
        path.removeprefix(folder): contents_of(rest.pop(path))
        for path in assets
        if path.startswith(folder)
    }
    carried = {
        "worker": runtime.pop("worker.js").decode(),
        "files": {name: b64encode(contents).decode() for name, contents in runtime.items()},
    }
    boot = f"{FOLDER}/boot.js"
    rest[boot] = contents_of(rest[boot]) + b"tablesideBuild.portable = true;\n"
    return rest | {f"{FOLDER}/{path}": file for path, file in data_file("runtime", carried).items()}
