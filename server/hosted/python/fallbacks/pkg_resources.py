"""The few functions of pkg_resources that old libraries, such as pyfiglet 0.8, use to find their own files.

They take it for granted, but Python 3.12 comes without setuptools, and setuptools no longer has it. This folder is
last on sys.path, so a real pkg_resources is used wherever there is one.
"""
import importlib
import os
import pkgutil
import sys
from importlib import metadata
from typing import BinaryIO, NoReturn

DistributionNotFound = metadata.PackageNotFoundError
get_distribution = metadata.distribution


def resource_filename(module: str, name: str) -> str:
    return os.path.join(os.path.dirname(importlib.import_module(module).__file__), name)


def resource_exists(module: str, name: str) -> bool:
    return os.path.exists(resource_filename(module, name))


def resource_listdir(module: str, name: str) -> "list[str]":
    return os.listdir(resource_filename(module, name))


def resource_stream(module: str, name: str) -> BinaryIO:
    return open(resource_filename(module, name), "rb")


def resource_string(module: str, name: str) -> bytes:
    with resource_stream(module, name) as file:
        return file.read()


def declare_namespace(name: str) -> None:
    package = sys.modules[name]
    package.__path__ = pkgutil.extend_path(package.__path__, name)


def __getattr__(name: str) -> NoReturn:
    # A library that can do without pkg_resources expects an ImportError.
    error = AttributeError if name.startswith("_") else ImportError
    raise error(f"pkg_resources.{name} needs setuptools<81 in requirements.txt")
