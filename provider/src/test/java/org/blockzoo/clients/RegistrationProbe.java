package org.blockzoo.clients;

import java.security.Key;
import java.security.KeyStore;
import java.security.Provider;
import java.security.Security;
import java.util.HexFormat;
import java.util.ServiceLoader;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** A program that names no Blockzoo class. It prints nothing unless it fails. */
public final class RegistrationProbe {
  // RFC 7801's example, repeated until a vector kernel would take it.
  private static final String KEY =
      "8899aabbccddeeff0011223344556677fedcba98765432100123456789abcdef";
  private static final String PLAINTEXT = "1122334455667700ffeeddccbbaa9988".repeat(64);
  private static final String CIPHERTEXT = "7f679d90bebc24305a468d42b9d4edcd".repeat(64);

  private RegistrationProbe() {}

  /** Takes whether to expect a named module. Blockzoo must be listed in java.security. */
  public static void main(String[] args) throws Exception {
    useBlockzoo(args[0]);

    Security.removeProvider("Blockzoo");
    Security.addProvider(
        ServiceLoader.load(Provider.class).stream()
            .filter(found -> found.type().getName().startsWith("org.blockzoo."))
            .findFirst()
            .orElseThrow()
            .get());
    useBlockzoo(args[0]);
  }

  private static void useBlockzoo(String inNamedModule) throws Exception {
    HexFormat digits = HexFormat.of();
    SecretKey key = new SecretKeySpec(digits.parseHex(KEY), "Kuznyechik");
    Cipher cipher = Cipher.getInstance("Kuznyechik/ECB/NoPadding");
    cipher.init(Cipher.ENCRYPT_MODE, key);

    expect(CIPHERTEXT, digits.formatHex(cipher.doFinal(digits.parseHex(PLAINTEXT))));
    expect("Blockzoo", cipher.getProvider().getName());
    expect(inNamedModule, String.valueOf(cipher.getProvider().getClass().getModule().isNamed()));
    expect(KEY, digits.formatHex(throughPkcs12(key).getEncoded()));
  }

  /** PKCS12 needs the cipher's OID, and a JVM collects the providers' OIDs only once. */
  private static Key throughPkcs12(SecretKey key) throws Exception {
    char[] password = "password".toCharArray();
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setKeyEntry("key", key, password, null);
    return store.getKey("key", password);
  }

  private static void expect(String expected, String actual) {
    if (!expected.equals(actual)) {
      throw new AssertionError("Expected " + expected + " but found " + actual);
    }
  }
}
