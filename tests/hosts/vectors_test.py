"""Checks what each host's tests left in a folder against vectors.toml, which is encoded here by the schema alone."""

import os
import struct
import tomllib
import unittest
from pathlib import Path

HERE = Path(__file__).parent
FOLDER = Path(os.environ["GESSO_VECTORS"])
SCHEMA = tomllib.loads((HERE / "../../schema/gesso.toml").read_text())
RECORDS = tomllib.loads((HERE / "vectors.toml").read_text())["records"]
TYPES = {each["name"]: each for kind in ("enum", "struct", "record") for each in SCHEMA[kind]}
NUMBERS = {"u8": "B", "bool": "I", "i32": "i", "u32": "I", "f32": "f", "f64": "d"}

# Text crosses as each language holds it.
HOSTS = {"cpp": "utf-8", "rust": "utf-8", "java": "utf-16-le", "kotlin": "utf-16-le", "dotnet": "utf-16-le"}
HANDLE = b"<handle>"


class Batch:
    def __init__(self, encoding):
        self.encoding = encoding
        self.bytes = b""
        for name, *values in RECORDS:
            fields = self.fields(name, values)
            self.bytes += struct.pack("<HH", TYPES[name]["tag"], 4 + len(fields)) + fields

    def fields(self, name, values):
        return b"".join(self.value(field["type"], values) for field in TYPES[name]["fields"]) if values else b""

    def slice(self, contents, count):
        if count == 0:
            return bytes(8)
        contents += bytes(-len(contents) % 4)
        self.bytes += struct.pack("<HHI", 0, 8, len(contents)) + contents
        return struct.pack("<II", len(self.bytes) - len(contents), count)

    def value(self, kind, values):
        """Takes as many values from the front as the type has."""
        if kind != "Text" and "fields" in TYPES.get(kind, {}):
            return self.fields(kind, values)
        given = values.pop(0)
        if kind == "handle":
            return HANDLE
        if kind == "Text":
            units = given.encode(self.encoding)
            return self.slice(units, len(units)) + struct.pack("<I", self.encoding != "utf-8")
        if kind.startswith("list<"):
            elements = (self.value(kind[5:-1], list(each) if isinstance(each, list) else [each]) for each in given)
            return self.slice(b"".join(elements), len(given))
        if kind in TYPES:
            given = next(each["value"] for each in TYPES[kind]["values"] if each["name"] == given)
            kind = TYPES[kind].get("type", "u32")
        return struct.pack("<" + NUMBERS[kind], given)


class Vectors(unittest.TestCase):
    def test_each_host_encodes_the_same_bytes(self):
        for host, encoding in HOSTS.items():
            expected = Batch(encoding).bytes
            actual = bytearray((FOLDER / f"{host}.batch").read_bytes())
            for at in range(0, len(expected), 4):
                if expected.startswith(HANDLE, at) and any(actual[at : at + len(HANDLE)]):
                    actual[at : at + len(HANDLE)] = HANDLE
            with self.subTest(host):
                self.assertEqual(actual.hex("\n", -4), expected.hex("\n", -4))

    def test_each_host_draws_the_same_pixels(self):
        for picture in ("drawing", "widgets"):
            files = {host: (FOLDER / f"{host}-{picture}.png").read_bytes() for host in HOSTS}
            self.assertGreater(len(files["cpp"]), 3000, "it is blank")
            self.assertEqual([host for host in HOSTS if files[host] != files["cpp"]], [], picture)


if __name__ == "__main__":
    unittest.main()
