"""Opens what a browser encrypted to the companion, so that its offline queue holds nothing readable."""

import base64

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from whosees.model.errors import BadInput
from whosees.store.store import Store

CURVE = ec.SECP256R1()
POINT_BYTES = 65
INFO = b"whosees queue"
# Each message has a key of its own, so one nonce serves.
NONCE = bytes(12)


class QueueKey:
    def __init__(self, store: Store) -> None:
        stored = store.setting("queue_key")
        if stored is None:
            stored = str(ec.generate_private_key(CURVE).private_numbers().private_value)
            store.set_setting("queue_key", stored)
        self._private = ec.derive_private_key(int(stored), CURVE)
        self.public = base64.b64encode(_point(self._private)).decode()

    def unseal(self, sealed: str) -> bytes:
        try:
            raw = base64.b64decode(sealed, validate=True)
            return _cipher(self._private, raw[:POINT_BYTES]).decrypt(NONCE, raw[POINT_BYTES:], None)
        except (ValueError, InvalidTag) as error:
            raise BadInput("This change is damaged, or was meant for another companion.") from error


def seal(public: str, message: bytes) -> str:
    """Base64 of a one-time public key, then AES-GCM ciphertext."""
    ours = ec.generate_private_key(CURVE)
    secret = _cipher(ours, base64.b64decode(public)).encrypt(NONCE, message, None)
    return base64.b64encode(_point(ours) + secret).decode()


def _point(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def _cipher(ours: ec.EllipticCurvePrivateKey, their_point: bytes) -> AESGCM:
    shared = ours.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, their_point))
    return AESGCM(HKDF(SHA256(), 32, None, INFO).derive(shared))
