package org.blockzoo.cli.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.cli.Samples;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.Transfer;
import org.blockzoo.core.Backend;

/** The file format on byte arrays, under one secret. */
final class InMemory {
  static final byte[] SECRET = Arrays.copyOf(Samples.randomBytes(33), 32);
  static final KeySource KEY_FILE = new KeySource.KeyFile();

  private InMemory() {}

  static Header header(String cipher, int keyBytes, KeySource source) {
    return new Header(
        Catalog.find(cipher).orElseThrow(), keyBytes, source, Samples.randomBytes(32));
  }

  static Workers threads(int count) {
    return new Workers(count, Backend.SCALAR);
  }

  static Transfer encryption(Header header, byte[] plaintext, int threads) throws IOException {
    return EncryptedFile.encrypt(
        new ByteArrayInputStream(plaintext), header, SECRET, threads(threads));
  }

  static EncryptedFile open(byte[] file) throws IOException {
    return EncryptedFile.open(new ByteArrayInputStream(file));
  }

  static byte[] decrypt(byte[] file, int threads) throws IOException {
    return collect(open(file).decrypt(SECRET, threads(threads)));
  }

  static byte[] collect(Transfer transfer) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    transfer.writeTo(out);
    return out.toByteArray();
  }

  static void assertRefused(byte[] file, ExitCode exitCode, String words) {
    Failure failure = assertThrows(Failure.class, () -> decrypt(file, 1));
    assertTrue(failure.getMessage().contains(words), failure.getMessage());
    assertEquals(exitCode, failure.exitCode());
  }
}
