package org.blockzoo.mode.block;

import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Set;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;
import org.blockzoo.mode.Chaining;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.ModeFamily;
import org.blockzoo.mode.Padding;

/** CTR-ACPKM of RFC 8645: counter mode that derives a new key after every section. */
public final class CtrAcpkm implements Chaining {
  public static final ModeFamily FAMILY =
      ModeFamily.sized("CTR-ACPKM", "-", CtrAcpkm::defaultSectionBytes, CtrAcpkm::describe);

  private static final int KEY_BYTES = 32;
  private static final int FIRST_CONSTANT_BYTE = 0x80;

  private final int sectionBytes;
  private final Ctr ctr;

  public CtrAcpkm(BlockCipher cipher, byte[] iv, int sectionBytes) {
    this.sectionBytes = sectionBytes;
    int blockBytes = cipher.blockBytes();
    Counter counter = Counter.wholeBlock(Arrays.copyOf(iv, blockBytes));
    this.ctr = new Ctr(cipher, counter, limitBytes(blockBytes), sectionBytes);
  }

  private static Mode describe(String name, int blockBytes, int sectionBytes)
      throws NoSuchAlgorithmException {
    if (sectionBytes == 0 || sectionBytes % blockBytes != 0) {
      throw new NoSuchAlgorithmException(
          "A section of this cipher is a positive multiple of %d bytes, not %d"
              .formatted(blockBytes, sectionBytes));
    }
    return named(name, blockBytes, sectionBytes);
  }

  /** For a section that a container's standard fixes. */
  public static Mode withSection(int blockBytes, int sectionBytes) {
    return named(FAMILY.name() + "-" + sectionBytes, blockBytes, sectionBytes);
  }

  private static Mode named(String name, int blockBytes, int sectionBytes) {
    return Mode.chained(
            name,
            Lengths.of(blockBytes / 2),
            (cipher, direction, iv) -> new CtrAcpkm(cipher, iv, sectionBytes))
        .allowing(Set.of(Padding.NONE));
  }

  /** The section of TLS 1.2 (RFC 9189) and of OpenSSL's GOST engine. */
  public static int defaultSectionBytes(int blockBytes) {
    return blockBytes == 16 ? 4096 : 1024;
  }

  /** The RFC allows half the range of the half-block counter. */
  public static long limitBytes(int blockBytes) {
    return Ctr.bytesIn(Byte.SIZE * blockBytes / 2 - 1, blockBytes);
  }

  @Override
  public int unitBytes() {
    return 1;
  }

  @Override
  public void requireCounterFor(long length) {
    ctr.requireCounterFor(length);
  }

  @Override
  public void process(byte[] in, int inOff, byte[] out, int outOff, int length) {
    ctr.requireCounterFor(length);
    for (int done = 0, step; done < length; done += step) {
      int used = (int) (ctr.position() % sectionBytes);
      if (used == 0 && ctr.position() > 0) {
        ctr.rekey(successorOf(ctr.cipher()));
      }
      step = Math.min(length - done, sectionBytes - used);
      ctr.process(in, inOff + done, out, outOff + done, step);
    }
  }

  private static BlockCipher successorOf(BlockCipher cipher) {
    byte[] key = new byte[KEY_BYTES];
    for (int i = 0; i < KEY_BYTES; i++) {
      key[i] = (byte) (FIRST_CONSTANT_BYTE + i);
    }
    cipher.encrypt(key, 0, key, 0, KEY_BYTES / cipher.blockBytes());
    BlockCipher successor = cipher.rekeyed(key);
    Arrays.fill(key, (byte) 0);
    return successor;
  }

  @Override
  public Runnable checkpoint() {
    return ctr.checkpoint();
  }
}
