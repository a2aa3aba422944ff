package org.blockzoo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.IOException;
import java.security.AlgorithmParameterGenerator;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.KeySpec;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Uses a service on fixed input, and sums up the result. It knows only the exported API.
 *
 * @param keyBytes 0 if the service takes no key, or a password
 * @param ivBytes 0 if it is given no IV
 */
record ServiceProbe(String type, String name, int keyBytes, int ivBytes) {
  private static final Provider PROVIDER = BlockzooProvider.instance();

  /** Whole blocks of every size, and more than the default sections of CTR-ACPKM. */
  private static final byte[] MESSAGE = randomBytes(1, 192 * 22);

  private static final Pattern SUCCESSOR =
      Pattern.compile("(?:, or|, use) (\\S+/(?:ECB|CTR-ACPKM)/\\w+)");

  /** Finds lengths that the service takes. */
  static Optional<ServiceProbe> find(String type, String name) {
    for (int keyBytes : new int[] {0, 32, 24, 16, 8, 48, 64, 128}) {
      for (int ivBytes : new int[] {4, 8, 12, 16, 24, 32, 64, 0}) {
        ServiceProbe probe = new ServiceProbe(type, name, keyBytes, ivBytes);
        if (type.equals("Cipher") || ivBytes == 0 || isPasswordParameters(type, name)) {
          try {
            probe.result();
            return Optional.of(probe);
          } catch (GeneralSecurityException | IOException | IllegalArgumentException refused) {
            // Try the next lengths.
          }
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isPasswordParameters(String type, String name) {
    return type.equals("AlgorithmParameters") && name.matches("PBE.*|.*113549\\.1\\.(5|12)\\..*");
  }

  /** Reads what {@link #line} wrote, without its result. */
  static ServiceProbe parse(String line) {
    String[] words = line.split(" ", -1);
    return new ServiceProbe(
        words[1], words[2], Integer.parseInt(words[3]), Integer.parseInt(words[4]));
  }

  String line() throws GeneralSecurityException, IOException {
    CRC32 checksum = new CRC32();
    checksum.update(result());
    return "service %s %s %d %d %08x".formatted(type, name, keyBytes, ivBytes, checksum.getValue());
  }

  private byte[] result() throws GeneralSecurityException, IOException {
    return switch (type) {
      case "Cipher" -> encrypt();
      case "MessageDigest" -> MessageDigest.getInstance(name, PROVIDER).digest(MESSAGE);
      case "Mac" -> {
        Mac mac = Mac.getInstance(name, PROVIDER);
        mac.init(key(), keyBytes == 0 ? salting(null) : null);
        yield mac.doFinal(MESSAGE);
      }
      case "KeyGenerator" -> {
        SecretKey key = KeyGenerator.getInstance(name, PROVIDER).generateKey();
        yield (key.getAlgorithm() + key.getEncoded().length).getBytes(UTF_8);
      }
      case "SecretKeyFactory" ->
          SecretKeyFactory.getInstance(name, PROVIDER).generateSecret(keySpec()).getEncoded();
      case "AlgorithmParameters" -> {
        AlgorithmParameters parameters = AlgorithmParameters.getInstance(name, PROVIDER);
        parameters.init(keyBytes == 0 && ivBytes == 0 ? new IvParameterSpec(iv(8)) : spec());
        yield parameters.getEncoded();
      }
      case "AlgorithmParameterGenerator" -> {
        AlgorithmParameterGenerator generator =
            AlgorithmParameterGenerator.getInstance(name, PROVIDER);
        generator.init(0, repeatable());
        byte[] der = generator.generateParameters().getEncoded();
        // Magma's half-block IV does not come from the caller's generator, so only its header
        // repeats.
        yield name.matches(".*1\\.1\\.5\\.1\\.[12]") ? Arrays.copyOf(der, 4) : der;
      }
      default -> throw new NoSuchAlgorithmException("No probe for " + type);
    };
  }

  private byte[] encrypt() throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(name, PROVIDER);
    int length = MESSAGE.length - (pads(name) ? 3 : 0);
    try {
      cipher.init(ENCRYPT_MODE, key(), spec(), repeatable());
      return cipher.doFinal(MESSAGE, 0, length);
    } catch (InvalidAlgorithmParameterException refusal) {
      // A name that only decrypts now must offer one that writes what it wrote, and must open that.
      Matcher offer = SUCCESSOR.matcher(String.valueOf(refusal.getMessage()));
      if (!offer.find()) {
        throw refusal;
      }
      Cipher successor = Cipher.getInstance(offer.group(1), PROVIDER);
      successor.init(ENCRYPT_MODE, key(), ivSpec());
      byte[] stored = successor.doFinal(MESSAGE, 0, length);
      cipher.init(Cipher.DECRYPT_MODE, key(), ivSpec());
      assertArrayEquals(Arrays.copyOf(MESSAGE, length), cipher.doFinal(stored), name);
      return stored;
    }
  }

  /** A short last block tells the paddings apart. */
  private static boolean pads(String name) {
    return !name.matches("(?i).*(/NoPadding|Wrap|1\\.9\\.16\\.3\\.6)");
  }

  private static SecureRandom repeatable() throws NoSuchAlgorithmException {
    SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
    random.setSeed(1);
    return random;
  }

  private SecretKeySpec key() {
    return keyBytes == 0
        ? new SecretKeySpec("password".getBytes(UTF_8), "PBE")
        : new SecretKeySpec(randomBytes(2, keyBytes), "any");
  }

  private KeySpec keySpec() {
    if (name.startsWith("KDF_TREE")) {
      return new KdfTreeSpec(randomBytes(2, 32), iv(4), iv(8), 1, 512);
    }
    return keyBytes == 0 ? new PBEKeySpec("password".toCharArray(), iv(8), 3, 256) : key();
  }

  private @Nullable AlgorithmParameterSpec spec() throws GeneralSecurityException {
    if (name.matches("PBES2|(OID\\.)?1\\.2\\.840\\.113549\\.1\\.5\\.13")) {
      // The general name takes only parameters that say which cipher is meant.
      var named = AlgorithmParameters.getInstance("PBEWithHmacSHA256AndDESede", PROVIDER);
      named.init(salting(ivSpec()));
      return named.getParameterSpec(PBEParameterSpec.class);
    }
    return keyBytes == 0 ? salting(ivSpec()) : ivSpec();
  }

  private @Nullable IvParameterSpec ivSpec() {
    return ivBytes == 0 ? null : new IvParameterSpec(iv(ivBytes));
  }

  private static PBEParameterSpec salting(@Nullable IvParameterSpec iv) {
    return new PBEParameterSpec(iv(8), 3, iv);
  }

  private static byte[] iv(int length) {
    byte[] iv = randomBytes(3, length);
    iv[0] &= Byte.MAX_VALUE; // as MGM needs
    return iv;
  }
}
