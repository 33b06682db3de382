"""Whether a folder is on another computer, where SQLite's write-ahead log does not work."""

import re
import sys
from pathlib import Path, PurePosixPath

_DRIVE_REMOTE = 4
_REMOTE_TYPE = re.compile(
    r"nfs\d?|cifs|smb\w*|afpfs|webdav|davfs|9p|afs|ceph|lustre|vboxsf|virtiofs|prl_fs"
    r"|(fuse\.)(sshfs|rclone|glusterfs|gvfsd-fuse|vmhgfs-fuse)"
)
_LINUX_MOUNT = re.compile(r"^\S+ (\S+) (\S+)", re.MULTILINE)
_MAC_MOUNT = re.compile(r" on (/.*) \((\w+)")


def is_on_network(path: Path) -> bool:
    path = path.resolve()
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(path.anchor) == _DRIVE_REMOTE)
    try:
        return is_remote(PurePosixPath(path), _mounts())
    except OSError:  # a sandbox that hides them
        return False


def is_remote(path: PurePosixPath, mounts: dict[str, str]) -> bool:
    """`mounts` holds the type of the file system at each mount point."""
    types = (mounts[str(folder)] for folder in (path, *path.parents) if str(folder) in mounts)
    return _REMOTE_TYPE.fullmatch(next(types, "")) is not None


def linux_mounts(table: str) -> dict[str, str]:
    return {point.replace(r"\040", " "): type_ for point, type_ in _LINUX_MOUNT.findall(table)}


def mac_mounts(table: str) -> dict[str, str]:
    return dict(_MAC_MOUNT.findall(table))


def _mounts() -> dict[str, str]:
    if sys.platform == "darwin":
        import subprocess

        table = subprocess.run(["/sbin/mount"], capture_output=True, check=False).stdout
        return mac_mounts(table.decode(errors="surrogateescape"))
    return linux_mounts(Path("/proc/self/mounts").read_text(errors="surrogateescape"))
