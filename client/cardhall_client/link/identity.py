"""A client's own key."""

import hashlib
from itertools import count

import filelock

from cardhall_shared.folder import Folder, KeyPair


class Slot:
    """The lowest free name of a kind, such as `kiosk-2`, held until release or the end of the process.

    A kiosk that is killed and started again gets its old slot, so its old key, and so its seat.
    """

    def __init__(self, folder: Folder, kind: str) -> None:
        folder.create()
        for number in count(1):
            self.name = f"{kind}-{number}"
            self._lock = filelock.FileLock(folder.lock_path(self.name), mode=0o600, thread_local=False)
            try:
                self._lock.acquire(blocking=False)
                break
            except filelock.Timeout:
                continue
        self._secret = folder.secret(self.name)

    def keys(self, purpose: str = "") -> KeyPair:
        """A different pair for each purpose, such as each bot of a crowd, and the same one every time."""
        return derive_keys(self._secret, purpose)

    def release(self) -> None:
        self._lock.release()


def derive_keys(secret: bytes, purpose: str = "") -> KeyPair:
    return KeyPair.from_secret(hashlib.sha256(secret + purpose.encode()).digest())
