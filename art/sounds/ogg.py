"""Ogg Vorbis files whose bytes depend on nothing but their samples and serial number."""

import io
import struct
import zlib
from collections.abc import Iterator

import numpy as np
import soundfile

from sounds.synth import RATE, Wave

_FLAGS_AT, _POSITION_AT, _SERIAL_AT, _CHECKSUM_AT, _SEGMENT_COUNT_AT = 5, 6, 14, 22, 26
_LAST_PAGE = 4
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_HEADER_PACKETS = 3
_SHORT_BLOCK, _LONG_BLOCK = 256, 2048
# A loop's length must be a multiple of this, the step from one short block to the next.
LOOP_STEP = _SHORT_BLOCK // 2


def encode(samples: Wave, serial: int) -> bytes:
    return _stamped(_pages(samples, compression=0.4), serial)


def encode_loop(samples: Wave, serial: int, compression: float) -> bytes:
    """A file whose last packet ends on the loop's last sample.

    Fyrox plays a last packet whole, padding and all, which would put a gap in the loop.
    So the loop runs on into a burst of noise, which makes the encoder take short steps,
    and the stream is cut at the step that ends the loop.
    """
    burst = np.random.default_rng(0).uniform(-1, 1, (_LONG_BLOCK, samples.shape[1]))
    pages = _pages(np.vstack([samples, samples[:LOOP_STEP], burst]), compression)
    for number, segments, position in _packet_ends(pages):
        if position == len(samples):
            return _stamped([*pages[:number], _final(pages[number], segments, position)], serial)
    raise ValueError("no packet ends where the loop does")


def decode(content: bytes) -> Wave:
    samples, _ = soundfile.read(io.BytesIO(content))
    return np.asarray(samples, dtype=np.float64)


def _table(page: bytes) -> bytes:
    """The length of each of a page's segments."""
    return page[_SEGMENT_COUNT_AT + 1 :][: page[_SEGMENT_COUNT_AT]]


def _body_at(page: bytes) -> int:
    return _SEGMENT_COUNT_AT + 1 + page[_SEGMENT_COUNT_AT]


def _pages(samples: Wave, compression: float) -> list[bytes]:
    file = io.BytesIO()
    channels = samples.shape[1] if samples.ndim > 1 else 1
    with soundfile.SoundFile(
        file, "w", RATE, channels, "VORBIS", format="OGG", compression_level=compression
    ) as encoder:
        # The encoder copies each write to the stack, which a whole loop would overflow.
        for start in range(0, len(samples), 10 * RATE):
            encoder.write(samples[start : start + 10 * RATE])
    stream, pages = file.getvalue(), []
    while stream:
        end = _body_at(stream) + sum(_table(stream))
        pages.append(stream[:end])
        stream = stream[end:]
    return pages


def _packet_ends(pages: list[bytes]) -> Iterator[tuple[int, int, int]]:
    """For each audio packet: its last page, the segments used there, and the samples so far."""
    packet, packets, position, previous = b"", 0, 0, 0
    for number, page in enumerate(pages):
        at = _body_at(page)
        for segments, length in enumerate(_table(page), start=1):
            packet += page[at : at + length]
            at += length
            if length == 255:
                continue
            if packets >= _HEADER_PACKETS:
                block = _LONG_BLOCK if packet[0] & 2 else _SHORT_BLOCK
                position += (previous + block) // 4 if previous else 0
                previous = block
                yield number, segments, position
            packet, packets = b"", packets + 1


def _final(page: bytes, segments: int, position: int) -> bytes:
    """The start of a page, marked as the end of its stream."""
    table = _table(page)[:segments]
    header = bytearray(page[:_SEGMENT_COUNT_AT])
    header[_FLAGS_AT] |= _LAST_PAGE
    struct.pack_into("<q", header, _POSITION_AT, position)
    return bytes([*header, segments]) + table + page[_body_at(page) :][: sum(table)]


def _stamped(pages: list[bytes], serial: int) -> bytes:
    """Replace the serial number, which the encoder draws at random, on every page."""
    stream = b""
    for page in map(bytearray, pages):
        struct.pack_into("<I", page, _SERIAL_AT, serial)
        struct.pack_into("<I", page, _CHECKSUM_AT, 0)
        struct.pack_into("<I", page, _CHECKSUM_AT, _checksum(page))
        stream += page
    return stream


def _checksum(page: bytearray) -> int:
    """Ogg's CRC-32 is zlib's with every bit reversed and nothing inverted."""
    crc = zlib.crc32(page.translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int(f"{crc:032b}"[::-1], 2)
