package org.blockzoo.jca;

import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.SecretKey;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.mode.Mode;
import org.blockzoo.testing.ChildJvm;
import org.blockzoo.testing.ManualExample;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Large messages with a tag. {@code CallSequenceTest} and {@code AeadTest} cover these modes too.
 */
@Tag("once")
class StreamingTest {
  private static final Provider OURS = BlockzooProvider.instance();
  private static final SecretKey KEY = new SecretKeySpec(randomBytes(1, 32), "PBE");

  private static final List<String> STREAMING =
      List.of(
          "Kuznyechik/MGM-Streaming/NoPadding",
          "RC6/EAX-Streaming/NoPadding",
          "RC6/GCM-Streaming/NoPadding",
          "RC6/OCB-Streaming/NoPadding",
          "1.2.643.7.1.1.5.2.2/CTR-ACPKM-OMAC-Streaming/NoPadding");

  @ParameterizedTest
  @CsvSource({
    "1.2.643.7.1.1.5.2.2, ctr-acpkm-omac",
    "1.2.643.7.1.1.5.1.2, CTR-ACPKM-OMAC",
    "1.2.643.7.1.1.5.2.3, MGM",
    "1.2.643.7.1.1.5.1.3, mgm",
    "PBEWithHmacSHA256AndMagma-OMAC, CTR-ACPKM-OMAC"
  })
  void aFixedNameStreamsWhatItSealedAndNoticesEveryFlippedBit(String name, String mode)
      throws Exception {
    byte[] message = randomBytes(2, 40);
    Cipher writer = Cipher.getInstance(name, OURS);
    writer.init(
        ENCRYPT_MODE, KEY, name.startsWith("PBE") ? new PBEParameterSpec(new byte[8], 1) : null);
    byte[] sealed = writer.doFinal(message);
    Cipher reader = Cipher.getInstance(name + "/" + mode + "-streaming/NoPadding", OURS);
    reader.init(DECRYPT_MODE, KEY, writer.getParameters());
    for (int bit = 0; bit < 8 * sealed.length; bit++) {
      byte[] damaged = sealed.clone();
      damaged[bit / 8] ^= (byte) (1 << bit % 8);
      reader.update(damaged);
      assertThrows(AEADBadTagException.class, reader::doFinal);
    }
    assertArrayEquals(message, reader.update(sealed));
    assertEquals(0, reader.doFinal().length);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "RC6/CCM",
        "RC6/CBC",
        "RC6/MGM",
        "RC6/GCM-Streaming",
        "DES/GCM",
        "1.2.643.7.1.1.5.2.3/GCM",
        "1.2.643.7.1.1.5.2.1/CTR-ACPKM-OMAC",
        "PBES2/CTR-ACPKM-OMAC"
      })
  void otherModesHaveNoStreamingForm(String name) {
    assertThrows(
        GeneralSecurityException.class,
        () -> Cipher.getInstance(name + "-Streaming/NoPadding", OURS));
  }

  @Test
  void theManualsRecipeLeavesNoFileUnlessTheTagHolds(@TempDir Path folder) throws Exception {
    var recipe = ManualExample.under("modes.md", "Large messages with a tag").compiled(folder);
    Path key = Files.write(folder.resolve("key"), KEY.getEncoded());
    Path outputs = Files.createDirectory(folder.resolve("outputs"));
    byte[] message = randomBytes(2, 100_000);
    Cipher writer = Cipher.getInstance("Kuznyechik/MGM/NoPadding", OURS);
    writer.init(ENCRYPT_MODE, KEY);
    byte[] file =
        ByteBuffer.allocate(message.length + 32)
            .put(writer.getIV())
            .put(writer.doFinal(message))
            .array();
    byte[] flipped = file.clone();
    flipped[50_000] ^= 1;
    for (byte[] bad : List.of(flipped, Arrays.copyOf(file, 50_000), Arrays.copyOf(file, 16))) {
      Path in = Files.write(folder.resolve("in"), bad);
      assertRefused(IOException.class, "tag", () -> recipe.run(in, key, outputs.resolve("out")));
      assertArrayEquals(new String[0], outputs.toFile().list());
    }
    recipe.run(Files.write(folder.resolve("in"), file), key, outputs.resolve("out"));
    assertArrayEquals(message, Files.readAllBytes(outputs.resolve("out")));
  }

  @Test
  void aMessageMayBeLargerThanTheHeap() throws Exception {
    ChildJvm run = ChildJvm.runMain(List.of("-Xmx12m"), StreamingTest.class, "16");
    assertEquals(0, run.exitCode(), run::toString);
    assertEquals(STREAMING.size(), run.output().size(), run::toString);
  }

  /** Takes the size in MiB, which must exceed the heap. By hand, run it with -Xmx64m and 3072. */
  public static void main(String[] arguments) throws Exception {
    long bytes = Long.parseLong(arguments[0]) << 20;
    for (String name : STREAMING) {
      long start = System.nanoTime();
      Cipher reader = Cipher.getInstance(name, OURS);
      var source = new CheckedInputStream(new Source(bytes), new CRC32C());
      var opened =
          new CheckedInputStream(
              new CipherInputStream(sealed(name, source, reader), reader), new CRC32C());
      assertEquals(bytes, opened.transferTo(OutputStream.nullOutputStream()));
      assertEquals(source.getChecksum().getValue(), opened.getChecksum().getValue());
      System.out.printf("%s %.1f s%n", name, (System.nanoTime() - start) / 1e9);

      Cipher plain = Cipher.getInstance(name.replace(Mode.STREAMING, ""), OURS);
      InputStream again = sealed(name, new Source(bytes), plain);
      assertRefused(
          IllegalStateException.class,
          "too large for the heap. Decrypt it in pieces with the mode " + name.split("/", -1)[1],
          () -> {
            for (long done = 0; done < bytes; done += 1 << 16) {
              assertEquals(0, plain.update(again.readNBytes(1 << 16)).length);
            }
          });
    }
  }

  /** Encrypts under the plain name, and readies the reader. */
  private static InputStream sealed(String name, InputStream source, Cipher reader)
      throws GeneralSecurityException {
    Cipher writer = Cipher.getInstance(name.replace(Mode.STREAMING, ""), OURS);
    writer.init(ENCRYPT_MODE, KEY);
    reader.init(DECRYPT_MODE, KEY, writer.getParameters());
    return new CipherInputStream(source, writer);
  }

  /** Bytes that depend on their position. */
  private static final class Source extends InputStream {
    private long left;

    Source(long bytes) {
      left = bytes;
    }

    @Override
    public int read() {
      return left == 0 ? -1 : (int) ((--left * 0x9e3779b97f4a7c15L) >>> 56);
    }

    @Override
    public int read(byte[] out, int offset, int length) {
      int count = (int) Math.min(length, left);
      for (int i = 0; i < count; i++) {
        out[offset + i] = (byte) read();
      }
      return left == 0 && count == 0 ? -1 : count;
    }
  }
}
