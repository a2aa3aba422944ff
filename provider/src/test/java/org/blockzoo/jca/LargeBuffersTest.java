package org.blockzoo.jca;

import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Random;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.testing.ChildJvm;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Buffers outside the heap pass through it in slices, wherever the output lies. */
@Tag("once")
class LargeBuffersTest {
  private static final SecretKey KEY = new SecretKeySpec(randomBytes(1, 16), "Blowfish");
  private static final IvParameterSpec IV = new IvParameterSpec(randomBytes(2, 8));
  private static final String CBC = "Blowfish/CBC/PKCS5Padding";
  private static final byte[] MESSAGE = randomBytes(3, 300_003);

  @ParameterizedTest
  @ValueSource(ints = {-200_000, -9, 0, 9, 32_767, 32_768, 65_530, 65_537, 200_000, 300_100})
  void theOutputMayStartAnywhereInTheInputsMemory(int lead) throws Exception {
    byte[] expected = start("SunJCE", ENCRYPT_MODE).doFinal(MESSAGE);
    for (boolean isFinal : new boolean[] {false, true}) {
      Cipher cipher = start(BlockzooProvider.NAME, ENCRYPT_MODE);
      // Bytes that are held back make the output run further ahead.
      cipher.update(MESSAGE, 0, 5);
      ByteBuffer memory = ByteBuffer.allocateDirect(900_000);
      ByteBuffer in = memory.slice(200_000, MESSAGE.length - 5).put(0, MESSAGE, 5, 299_998);
      ByteBuffer out = memory.slice(200_000 + lead, expected.length);
      int written = isFinal ? cipher.doFinal(in, out) : cipher.update(in, out);
      assertEquals(isFinal ? expected.length : expected.length - 8, written);
      assertEquals(ByteBuffer.wrap(expected, 0, written), out.flip());
      assertFalse(in.hasRemaining());
    }
  }

  /** The slices are kept, so each call finds arrays that an earlier one left longer or shorter. */
  @ParameterizedTest
  @ValueSource(ints = {ENCRYPT_MODE, DECRYPT_MODE})
  void callsOfAnyLengthMayFollowEachOther(int opmode) throws Exception {
    byte[] encrypted = start("SunJCE", ENCRYPT_MODE).doFinal(MESSAGE);
    byte[] input = opmode == ENCRYPT_MODE ? MESSAGE : encrypted;
    byte[] expected = opmode == ENCRYPT_MODE ? encrypted : MESSAGE;
    int[] lengths = {0, 1, 7, 4096, 65_535, 65_536, 65_537, 131_072, 140_001};
    Cipher cipher = start(BlockzooProvider.NAME, opmode);
    Random random = new Random(4);
    for (int message = 0; message < 20; message++) {
      ByteBuffer in = ByteBuffer.allocateDirect(input.length).put(0, input).limit(0);
      ByteBuffer out = ByteBuffer.allocateDirect(expected.length);
      int end;
      while ((end = in.limit() + lengths[random.nextInt(lengths.length)]) < input.length) {
        cipher.update(in.limit(end), out);
      }
      cipher.doFinal(in.limit(input.length), out);
      assertEquals(ByteBuffer.wrap(expected), out.flip());
    }
  }

  @Test
  void paddedDecryptionNeedsOnlyTheRoomThatItFills() throws Exception {
    byte[] encrypted = start("SunJCE", ENCRYPT_MODE).doFinal(MESSAGE);
    ByteBuffer in = ByteBuffer.allocateDirect(encrypted.length).put(0, encrypted);
    Cipher cipher = start(BlockzooProvider.NAME, DECRYPT_MODE);
    assertRefused(
        ShortBufferException.class,
        "needs 300003",
        () -> cipher.doFinal(in, in.slice(0, MESSAGE.length - 1)));
    assertEquals(ByteBuffer.wrap(encrypted), in);

    ByteBuffer out = in.slice(0, MESSAGE.length);
    cipher.doFinal(in, out);
    assertEquals(ByteBuffer.wrap(MESSAGE), out.flip());
  }

  @Test
  void aBadTagWritesNothingAndMovesNoPosition() throws Exception {
    Cipher cipher = Cipher.getInstance("Blowfish/EAX/NoPadding", BlockzooProvider.instance());
    Cipher peer = Cipher.getInstance("Blowfish/EAX/NoPadding", new BouncyCastleProvider());
    peer.init(ENCRYPT_MODE, KEY, IV);
    peer.updateAAD(MESSAGE);
    byte[] sealed = peer.doFinal(MESSAGE);
    ByteBuffer in = ByteBuffer.allocateDirect(sealed.length).put(0, sealed);
    ByteBuffer out = ByteBuffer.allocateDirect(MESSAGE.length);

    cipher.init(DECRYPT_MODE, KEY, IV);
    assertThrows(AEADBadTagException.class, () -> cipher.doFinal(in, out));
    assertEquals(ByteBuffer.allocate(MESSAGE.length), out);

    cipher.updateAAD(ByteBuffer.wrap(MESSAGE).asReadOnlyBuffer());
    cipher.doFinal(in, out);
    assertEquals(ByteBuffer.wrap(MESSAGE), out.flip());
  }

  /** Each IV leaves a counter that runs out after the first slices. */
  @ParameterizedTest
  @CsvSource({
    "RC6/CCM/NoPadding, 12, 17825792",
    "RC6/CTR/NoPadding, 14, 1048577",
    "RC6/CTR/PKCS5Padding, 14, 1048576"
  })
  void aMessageThatIsTooLongLeavesNothingBehind(String name, int ivBytes, int length)
      throws Exception {
    IvParameterSpec iv = new IvParameterSpec(new byte[ivBytes]);
    Cipher peer = Cipher.getInstance(name, new BouncyCastleProvider());
    peer.init(ENCRYPT_MODE, KEY, iv);
    Cipher cipher = Cipher.getInstance(name, BlockzooProvider.instance());
    cipher.init(ENCRYPT_MODE, KEY, iv);
    ByteBuffer in = ByteBuffer.allocateDirect(length);
    ByteBuffer out = ByteBuffer.allocateDirect(length + 32);
    assertRefused(IllegalStateException.class, "at most", () -> cipher.doFinal(in, out));
    assertRefused(IllegalStateException.class, "at most", () -> cipher.update(in, out));
    assertEquals(0, in.position() + out.position());
    assertArrayEquals(peer.doFinal(MESSAGE, 0, 5), cipher.doFinal(MESSAGE, 0, 5));
  }

  @Test
  void streamingDecryptsSliceBySlice() throws Exception {
    Cipher peer = Cipher.getInstance("Blowfish/EAX/NoPadding", new BouncyCastleProvider());
    peer.init(ENCRYPT_MODE, KEY, IV);
    byte[] sealed = peer.doFinal(MESSAGE);
    ByteBuffer in = ByteBuffer.allocateDirect(sealed.length).put(0, sealed);
    ByteBuffer out = in.slice(0, MESSAGE.length);
    Cipher cipher =
        Cipher.getInstance("Blowfish/EAX-Streaming/NoPadding", BlockzooProvider.instance());
    cipher.init(DECRYPT_MODE, KEY, IV);
    cipher.doFinal(in, out);
    assertEquals(ByteBuffer.wrap(MESSAGE), out.flip());
  }

  @Test
  void mappedFilesMayBeLargerThanTheHeap(@TempDir Path folder) throws Exception {
    assertEquals(
        new ChildJvm(0, List.of("true")),
        ChildJvm.runMain(List.of("-Xmx16m"), MappedFiles.class, folder.toString()));
  }

  /** Prints whether SunJCE writes the same. */
  static final class MappedFiles {
    private static final int BYTES = 24 << 20;

    private MappedFiles() {}

    public static void main(String[] arguments) throws Exception {
      ByteBuffer in = map(Path.of(arguments[0], "in"), BYTES);
      ByteBuffer ours = map(Path.of(arguments[0], "ours"), BYTES + 8);
      start(BlockzooProvider.NAME, ENCRYPT_MODE).doFinal(in, ours.slice());
      Cipher peer = start("SunJCE", ENCRYPT_MODE);
      byte[] zeros = new byte[1 << 16];
      boolean same = true;
      for (int at = 0; at < BYTES; at += zeros.length) {
        same &= ours.slice(at, zeros.length).equals(ByteBuffer.wrap(peer.update(zeros)));
      }
      System.out.println(same && ours.slice(BYTES, 8).equals(ByteBuffer.wrap(peer.doFinal())));
    }

    private static ByteBuffer map(Path file, int bytes) throws IOException {
      try (FileChannel channel =
          FileChannel.open(
              file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
        return channel.map(FileChannel.MapMode.READ_WRITE, 0, bytes);
      }
    }
  }

  private static Cipher start(String provider, int opmode) throws GeneralSecurityException {
    Cipher cipher =
        provider.equals(BlockzooProvider.NAME)
            ? Cipher.getInstance(CBC, BlockzooProvider.instance())
            : Cipher.getInstance(CBC, provider);
    cipher.init(opmode, KEY, IV);
    return cipher;
  }
}
