"""Ogg Vorbis files whose bytes depend on nothing but their samples and serial number."""

import io
import struct

import numpy as np
import soundfile

from sounds.synth import RATE, Wave

_SERIAL_AT, _CHECKSUM_AT, _SEGMENT_COUNT_AT = 14, 22, 26


def encode(samples: Wave, serial: int) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, samples, RATE, format="OGG", subtype="VORBIS", compression_level=0.4)
    return _with_serial(file.getvalue(), serial)


def decode(content: bytes) -> Wave:
    samples, _ = soundfile.read(io.BytesIO(content))
    return np.asarray(samples, dtype=np.float64)


def _with_serial(stream: bytes, serial: int) -> bytes:
    """Replace the serial number, which the encoder draws at random, on every page."""
    pages = []
    start = 0
    while start < len(stream):
        table = start + _SEGMENT_COUNT_AT + 1
        body = table + stream[start + _SEGMENT_COUNT_AT]
        page = bytearray(stream[start : body + sum(stream[table:body])])
        struct.pack_into("<I", page, _SERIAL_AT, serial)
        struct.pack_into("<I", page, _CHECKSUM_AT, 0)
        struct.pack_into("<I", page, _CHECKSUM_AT, _checksum(page))
        pages.append(page)
        start += len(page)
    return b"".join(pages)


def _checksum(page: bytearray) -> int:
    """Ogg's CRC-32, which unlike zlib's is neither reflected nor inverted."""
    crc = 0
    for byte in page:
        crc ^= byte << 24
        for _ in range(8):
            crc = (crc << 1) ^ 0x104C11DB7 if crc & 0x80000000 else crc << 1
    return crc
