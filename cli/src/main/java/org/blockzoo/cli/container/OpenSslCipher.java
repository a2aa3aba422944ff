package org.blockzoo.cli.container;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.mode.Transformation;

/**
 * One of the cipher names of {@code openssl enc}, with the key size that OpenSSL derives for it.
 */
public record OpenSslCipher(String name, String transformationName, int keyBytes) {
  private static final List<OpenSslCipher> ALL = new ArrayList<>();

  static {
    for (int bits : List.of(128, 192, 256)) {
      add("aes-" + bits, "AES", bits / Byte.SIZE, "ecb cbc cfb cfb8 ofb ctr");
    }
    add("bf", "Blowfish", 16, "ecb cbc cfb ofb");
    add("cast5", "CAST5", 16, "ecb cbc cfb ofb");
    add("idea", "IDEA", 16, "ecb cbc cfb ofb");
    add("des", "DES", 8, "ecb cbc cfb cfb8 ofb");
    add("des-ede", "DESede", 16, "ecb cbc cfb ofb");
    add("des-ede3", "DESede", 24, "ecb cbc cfb cfb8 ofb");
    add("kuznyechik", "Kuznyechik", 32, "ecb cbc cfb ofb ctr ctr-acpkm");
    add("magma", "Magma", 32, "ecb cbc ctr ctr-acpkm");
    ALL.add(new OpenSslCipher("gost89", "GOST28147-Z/GCFB/NoPadding", 32));
    ALL.add(new OpenSslCipher("gost89-cnt", "GOST28147-CryptoPro-A/CNT/NoPadding", 32));
    ALL.add(new OpenSslCipher("gost89-cnt-12", "GOST28147-Z/CNT/NoPadding", 32));
    ALL.add(new OpenSslCipher("gost89-cbc", "GOST28147-Z/CBC/PKCS5Padding", 32));
  }

  private static final Map<String, String> ALIASES =
      Map.of(
          "bf", "bf-cbc",
          "blowfish", "bf-cbc",
          "cast", "cast5-cbc",
          "cast-cbc", "cast5-cbc",
          "idea", "idea-cbc",
          "des", "des-cbc",
          "des-ede", "des-ede-ecb",
          "des-ede3", "des-ede3-ecb",
          "des3", "des-ede3-cbc");

  private static void add(String family, String cipher, int keyBytes, String modes) {
    for (String mode : modes.split(" ", -1)) {
      String padding = mode.equals("ecb") || mode.equals("cbc") ? "PKCS5Padding" : "NoPadding";
      String transformation = cipher + "/" + mode.toUpperCase(Locale.ROOT) + "/" + padding;
      ALL.add(new OpenSslCipher(family + "-" + mode, transformation, keyBytes));
    }
  }

  public static List<OpenSslCipher> all() {
    return List.copyOf(ALL);
  }

  /** Also takes a JCA transformation, for the ciphers and modes that OpenSSL has no name for. */
  static OpenSslCipher named(String name) throws Failure {
    if (name.contains("/")) {
      return unnamed(CipherMode.parse(name));
    }
    // Early releases of the GOST engine call Kuznyechik by its English name.
    String lower =
        name.toLowerCase(Locale.ROOT)
            .replace("grasshopper", "kuznyechik")
            .replaceFirst("^aes(\\d+)$", "aes-$1-cbc");
    String wanted = ALIASES.getOrDefault(lower, lower);
    return ALL.stream()
        .filter(cipher -> cipher.name.equals(wanted))
        .findFirst()
        .orElseThrow(() -> Failure.usage("'blockzoo list --openssl' has no cipher '" + name + "'"));
  }

  /**
   * OpenSSL's own name for a cipher in a mode, where it has one. The padding and the key may
   * differ.
   */
  static OpenSslCipher nearest(Transformation transformation, int keyBytes) {
    String cipherAndMode = transformation.algorithm() + "/" + transformation.mode() + "/";
    return ALL.stream()
        .filter(cipher -> cipher.transformationName.startsWith(cipherAndMode))
        .min(Comparator.comparing(cipher -> cipher.keyBytes != keyBytes))
        .orElse(unnamed(transformation));
  }

  private static OpenSslCipher unnamed(Transformation transformation) {
    String name = transformation.toString();
    return new OpenSslCipher(name, name, transformation.algorithm().keySizes().defaultBytes());
  }

  public Transformation transformation() throws Failure {
    return CipherMode.parse(transformationName);
  }
}
