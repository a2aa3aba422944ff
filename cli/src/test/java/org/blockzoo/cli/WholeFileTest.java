package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.blockzoo.cli.recipe.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code recover} judges all that it writes. */
class WholeFileTest extends Recovery {
  private static final byte[] IV = Samples.randomBytes(8);
  private static final String KNOWN = "--key-file ~key" + ivOption(IV);
  private static final byte[] LONG_TEXT = LETTER.repeat(22_000).getBytes(UTF_8);

  @ParameterizedTest
  @CsvSource({
    "CBC/PKCS5Padding, 700000, 65536",
    "CBC/PKCS5Padding, 700000, 1",
    "CFB/NoPadding, 300, 1",
    "OFB/NoPadding, 1200000, 5000"
  })
  void damageAnywhereIsNamed(String mode, int offset, int length) throws Exception {
    byte[] file = Peer.encrypt("CAST5/" + mode, RAW_KEY, IV, LONG_TEXT);
    System.arraycopy(Samples.randomBytes(length), 0, file, offset, length);
    write("in", file);
    assertTrue(assertUndecided(KNOWN).contains("garbled at byte " + offset / 100), mode);
  }

  @Test
  void lostBytesAreNoticed() throws Exception {
    byte[] file = Peer.encrypt("CAST5/OFB/NoPadding", RAW_KEY, IV, LONG_TEXT);
    write(
        "in",
        Headers.join(Arrays.copyOf(file, 600_000), Arrays.copyOfRange(file, 600_002, file.length)));
    assertTrue(assertUndecided(KNOWN).contains("garbled at byte 6000"));
  }

  /** Plain CTR gives the same first 256 KiB. */
  @Test
  void tellsModesApartThatPartBeyondTheExcerpt() throws IOException {
    write("key", KEY);
    write(
        "in",
        run("encrypt --raw Kuznyechik/CTR-ACPKM-262144/NoPadding " + KNOWN, LONG_TEXT).stdout());
    assertRecovers(LONG_TEXT, KNOWN);
  }

  /** CBC gives all but the last two blocks of these. */
  @Test
  void tellsStealingFromCbc() throws Exception {
    Random random = new Random(1);
    for (int whole = 0; whole < 3; ) {
      byte[] zip = Plaintexts.ZIP.make(random);
      if (zip.length % 8 == 0) {
        encrypt("CAST5/CBC/withCTS", IV, zip);
        assertRecovers(zip, KNOWN);
        whole++;
      }
    }
  }

  @Test
  void readsAGzipOfManyEmptyMembers() throws Exception {
    ByteArrayOutputStream member = new ByteArrayOutputStream();
    new GZIPOutputStream(member).close();
    byte[] file = member.toString(ISO_8859_1).repeat(30_000).getBytes(ISO_8859_1);
    encrypt("CAST5/CBC/ZeroBytePadding", IV, file);
    assertRecovers(file, KNOWN);
  }
}
