package org.blockzoo.cli.evidence;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A common type of file.
 *
 * @param magic its first bytes, in which ? stands for any byte
 * @param mayEndInZeros whether zero padding could be taken for part of it
 */
record FileType(
    Verdict.Content content, String magic, Integrity.Check check, End end, boolean mayEndInZeros) {
  /** Tells whether a file is complete at this length. */
  interface End {
    boolean isAt(byte[] start, byte[] last, long length);
  }

  private static final End UNMARKED = (start, last, length) -> false;
  private static final End SECTORS = (start, last, length) -> length % 512 == 0;
  private static final long BZIP2_END = 0x177245385090L;

  private static final List<FileType> ALL = new ArrayList<>();

  static {
    checked("gzip", ".gz", Integrity::gzip, UNMARKED, "\037\213\010");
    checked("zlib", ".z", Integrity::zlib, UNMARKED, "x\001", "x^", "x\234", "x\332");
    checked(
        "zip",
        ".zip",
        Integrity::zip,
        trailer("PK\5\6.{16}(\0\0|[^\0]\0[\\s -~]+)"),
        "PK\3\4",
        "PK\5\6");
    checked("tar", ".tar", Integrity::tar, SECTORS, "?".repeat(257) + "ustar");
    checked("Zstandard", ".zst", Integrity::zstandard, UNMARKED, "(\265/\375");
    add(
        "PNG",
        ".png",
        Integrity::png,
        trailer("IEND\256B`\202"),
        false,
        "\211PNG\r\n\032\n\0\0\0\rIHDR",
        "\211PNG\r\n\032\n");
    closed("PDF", ".pdf", "%%EOF[ \r]?\r?\n?", "%PDF-?.");
    closed(
        "JPEG",
        ".jpg",
        "\377\331",
        "\377\330\377\340\0\020JFIF\0",
        "\377\330\377\341??Exif",
        "\377\330\377");
    closed("GIF", ".gif", "\0;", "GIF89a", "GIF87a");
    closed("xz", ".xz", "\0.YZ", "\3757zXZ\0\0");
    ending(
        "bzip2",
        ".bz2",
        (start, last, length) -> endsBzip2(last),
        "BZh?1AY&SY",
        "BZh?\027rE8P\220");
    ending(
        "7-Zip",
        ".7z",
        (start, last, length) -> length == 32 + field(start, 12, 8) + field(start, 20, 8),
        "7z\274\257'\034\0");
    ending("RAR", ".rar", trailer("(\304=\\{\0@\7|\035wVQ\3\5\4)\0"), "Rar!\032\007");
    ending("Office 97", ".doc", SECTORS, "\320\317\021\340\241\261\032\341");
    ending("SQLite", ".db", SECTORS, "SQLite format 3\0");
    ending(
        "RIFF",
        ".riff",
        (start, last, length) -> length == 8 + field(start, 4, 4),
        "RIFF????WAVE",
        "RIFF????AVI ",
        "RIFF????WEBP");
    // The table of sections comes last.
    ending(
        "ELF",
        ".elf",
        (start, last, length) -> length == field(start, 40, 8) + 64 * field(start, 60, 2),
        "\177ELF\2\1\1");
    ending(
        "ELF",
        ".elf",
        (start, last, length) -> length == field(start, 32, 4) + 40 * field(start, 48, 2),
        "\177ELF");
    ending("BMP", ".bmp", (start, last, length) -> length == field(start, 2, 4), "BM????\0\0\0\0");
    ending(
        "DER",
        ".der",
        (start, last, length) -> length == 4 + 256 * field(start, 2, 1) + field(start, 3, 1),
        "0\202??0",
        "0\202??\2\1",
        "0\202??\6");
    ending("serialised Java", ".ser", UNMARKED, "\254\355\0\5");
    ending("MP4", ".mp4", UNMARKED, "\0\0\0?ftyp");
    ending("audio or video", ".out", UNMARKED, "ID3?\0", "OggS", "fLaC", "\032E\337\243");
    ending("font", ".out", UNMARKED, "wOFF", "wOF2");
    ending(
        "compressed",
        ".out",
        UNMARKED,
        "\4\"M\030",
        "LZIP",
        "]\0\0",
        "\037\235\220",
        "\211LZO",
        "MSCF",
        "\355\253\356\333");
    ending("archive", ".out", UNMARKED, "!<arch>\n", "JM\1\0");
    ending("OpenPGP key", ".out", UNMARKED, "\231?\015\4", "\231\1\215\4", "\2303\4");
    ending(
        "encrypted",
        ".out",
        UNMARKED,
        "Salted__",
        "blockzoo",
        "\376\355\376\355",
        "\3\331\242\232");
  }

  static Optional<FileType> of(byte[] bytes) {
    for (FileType type : ALL) {
      if (type.begins(bytes)) {
        return Optional.of(type);
      }
    }
    return Optional.empty();
  }

  boolean showsItsEnd() {
    return !end.equals(UNMARKED);
  }

  int magicBits() {
    return Byte.SIZE * magic.replace("?", "").length();
  }

  /**
   * How many first bytes can be nothing else. zlib's checksum covers all that follows its magic.
   */
  int fixedBytes(Integrity integrity) {
    return content.suffix().equals(".z") && integrity.length() >= 0
        ? Integer.MAX_VALUE
        : (magic + "?").indexOf('?');
  }

  private boolean begins(byte[] bytes) {
    int at = magic.length() - 1;
    while (at >= 0
        && at < bytes.length
        && (magic.charAt(at) == '?' || magic.charAt(at) == (bytes[at] & 0xff))) {
      at--;
    }
    return at < 0;
  }

  private static void add(
      String name,
      String suffix,
      Integrity.Check check,
      End end,
      boolean mayEndInZeros,
      String... magics) {
    for (String magic : magics) {
      ALL.add(
          new FileType(
              new Verdict.Content(name + " data", suffix), magic, check, end, mayEndInZeros));
    }
  }

  private static void checked(
      String name, String suffix, Integrity.Check check, End end, String... magics) {
    add(name, suffix, check, end, true, magics);
  }

  private static void ending(String name, String suffix, End end, String... magics) {
    checked(name, suffix, in -> Integrity.UNCHECKED, end, magics);
  }

  /** A type whose trailer ends in another byte than zero. */
  private static void closed(String name, String suffix, String trailer, String... magics) {
    add(name, suffix, in -> Integrity.UNCHECKED, trailer(trailer), false, magics);
  }

  private static End trailer(String pattern) {
    return (start, last, length) -> new String(last, ISO_8859_1).matches("(?s).*" + pattern);
  }

  /** A little-endian number. */
  private static long field(byte[] start, int offset, int bytes) {
    long value = 0;
    for (int at = Math.min(offset + bytes, start.length) - 1; at >= offset; at--) {
      value = value << Byte.SIZE | (start[at] & 0xff);
    }
    return value;
  }

  /** A mark of 48 bits, a checksum of 32, and up to 7 bits of filling. */
  private static boolean endsBzip2(byte[] last) {
    BigInteger bits = new BigInteger(1, last);
    return IntStream.range(32, 40)
        .anyMatch(shift -> bits.shiftRight(shift).longValue() << 16 == BZIP2_END << 16);
  }
}
