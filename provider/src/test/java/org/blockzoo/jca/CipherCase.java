package org.blockzoo.jca;

import static org.blockzoo.testing.Fixtures.randomBytes;

import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.ModeSet;
import org.blockzoo.mode.Padding;

/** A transformation with the lengths of its IV and tag. A seed decides the key and the IV. */
record CipherCase(Algorithm algorithm, String mode, String padding, int ivBytes, int tagBytes) {
  static final String NO_PADDING = "NoPadding";

  /** Segments, sections and streaming forms, for the modes whose names take one. */
  private static final List<String> SIZES = List.of("8", "24", "-48", Mode.STREAMING);

  static CipherCase of(String algorithm, String mode, String padding, int ivBytes, int tagBytes) {
    return new CipherCase(Catalog.get(algorithm), mode, padding, ivBytes, tagBytes);
  }

  /**
   * Every mode that the catalogue gives a cipher, with usual and unusual lengths of IV and tag, and
   * with each padding that it allows out of those given.
   */
  static List<CipherCase> all(Algorithm algorithm, List<String> paddings)
      throws NoSuchPaddingException {
    List<CipherCase> cases = new ArrayList<>();
    for (Mode mode : modesOf(algorithm)) {
      int block = algorithm.blockBytes();
      int[] ivLengths =
          IntStream.of(mode.ivLengths().defaultBytes(), block / 2, block, 2 * block, 2 * block + 3)
              .distinct()
              .filter(mode.ivLengths()::accepts)
              .toArray();
      List<Integer> tags = mode.tagLengths().validBytes();
      for (String padding : paddings) {
        for (int i = 0; i < ivLengths.length; i++) {
          int tagBytes = tags.get(Math.floorMod(i - 1, tags.size()));
          Padding parsed = Padding.parse(padding);
          if (mode.paddings().contains(parsed)
              && (parsed != Padding.STEALING || ivLengths[i] <= block)) {
            cases.add(new CipherCase(algorithm, mode.name(), padding, ivLengths[i], tagBytes));
          }
        }
      }
    }
    return cases;
  }

  private static List<Mode> modesOf(Algorithm algorithm) {
    ModeSet set = Catalog.modesOf(algorithm);
    List<Mode> modes = new ArrayList<>();
    for (String name : set.namesFor(algorithm)) {
      modes.add(Catalog.transformation(algorithm + "/" + name + "/" + NO_PADDING).mode());
      for (String size : SIZES) {
        try {
          modes.add(set.find(algorithm, name + size));
        } catch (NoSuchAlgorithmException takesNoSuchSize) {
          // Most modes take none.
        }
      }
    }
    return modes;
  }

  boolean steals() {
    return mode.equals("CTS") || Padding.STEALING.names().contains(padding);
  }

  byte[] key(long seed) {
    return randomBytes(seed, algorithm.keySizes().defaultBytes());
  }

  byte[] iv(long seed) {
    byte[] iv = randomBytes(~seed, ivBytes);
    Catalog.transformation(algorithm + "/" + mode + "/" + NO_PADDING).mode().ivRule().accept(iv);
    return iv;
  }

  /** The nearest length that this transformation can encrypt. */
  int validLength(int wanted) {
    int block = algorithm.blockBytes();
    if (padding.equals(NO_PADDING) && List.of("ECB", "CBC", "PCBC").contains(mode)) {
      return wanted - wanted % block;
    }
    return steals() ? Math.max(wanted, block) : wanted;
  }

  Cipher start(int opmode, long seed) throws GeneralSecurityException {
    return start(BlockzooProvider.instance(), algorithm.name(), opmode, seed);
  }

  Cipher start(Provider provider, String name, int opmode, long seed)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(name + "/" + mode + "/" + padding, provider);
    init(cipher, opmode, seed);
    return cipher;
  }

  void init(Cipher cipher, int opmode, long seed) throws GeneralSecurityException {
    SecretKeySpec key = new SecretKeySpec(key(seed), algorithm.name());
    if (tagBytes > 0) {
      cipher.init(opmode, key, new GCMParameterSpec(8 * tagBytes, iv(seed)));
    } else if (ivBytes > 0) {
      cipher.init(opmode, key, new IvParameterSpec(iv(seed)));
    } else {
      cipher.init(opmode, key);
    }
  }
}
