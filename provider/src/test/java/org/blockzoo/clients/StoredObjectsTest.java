package org.blockzoo.clients;

import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.security.KeyStore;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SealedObject;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.mode.Padding;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JDK's own containers hold the keys and parameters of every cipher. */
@Tag("once")
class StoredObjectsTest {
  private static final String SECRET = "a secret that fills more than a few blocks ".repeat(5);
  private static final char[] PASSWORD = "password".toCharArray();

  @RegisterExtension final RecordingProvider blockzoo = new RecordingProvider();

  @ParameterizedTest
  @MethodSource("org.blockzoo.catalog.Catalog#algorithms")
  void sealedObject(Algorithm algorithm) throws Exception {
    List<String> modes = new ArrayList<>();
    for (String mode : Catalog.modesOf(algorithm).namesFor(algorithm)) {
      boolean pads =
          Catalog.modesOf(algorithm).find(algorithm, mode).paddings().contains(Padding.PKCS5);
      modes.add("/" + mode + (pads ? "/PKCS5Padding" : "/NoPadding"));
    }
    SecretKey key = newKey(algorithm);
    for (String mode : modes) {
      SealedObject sealed = seal(algorithm.name() + mode, key, blockzoo);
      assertEquals(SECRET, sealed.getObject(key, blockzoo.getName()), mode);
    }
    blockzoo.assertServed("Cipher", algorithm.name());
    blockzoo.assertServed("AlgorithmParameters", algorithm.name());
  }

  @Test
  void sealedObjectKeepsAShortTag() throws Exception {
    SecretKey key = new SecretKeySpec(randomBytes(1, 32), "Kuznyechik");
    Cipher cipher = Cipher.getInstance("Kuznyechik/MGM/NoPadding", blockzoo);
    cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(64, new byte[16]));
    assertEquals(SECRET, new SealedObject(SECRET, cipher).getObject(key, blockzoo.getName()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"DES", "DESede", "Blowfish"})
  void sealedObjectsPassToAndFromSunJce(String name) throws Exception {
    SecretKey key = KeyGenerator.getInstance(name, blockzoo).generateKey();
    String cbc = name + "/CBC/PKCS5Padding";
    assertEquals(SECRET, seal(cbc, key, blockzoo).getObject(key, "SunJCE"));
    assertEquals(
        SECRET, seal(cbc, key, Security.getProvider("SunJCE")).getObject(key, blockzoo.getName()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"CAST5", "IDEA", "RC6"})
  void weOpenWhatBouncyCastleSealed(String name) throws Exception {
    SecretKey key = new SecretKeySpec(randomBytes(1, 16), name);
    Cipher cipher = Cipher.getInstance(name + "/CBC/PKCS5Padding", Peers.BC);
    cipher.init(
        Cipher.ENCRYPT_MODE, key, new IvParameterSpec(randomBytes(2, cipher.getBlockSize())));

    assertEquals(SECRET, new SealedObject(SECRET, cipher).getObject(key, blockzoo.getName()));
    blockzoo.assertServed("Cipher", name);
  }

  @Test
  void jceks() throws Exception {
    KeyStore written = KeyStore.getInstance("JCEKS");
    written.load(null, null);
    List<SecretKey> keys = new ArrayList<>();
    for (Algorithm algorithm : Catalog.algorithms()) {
      SecretKey key = newKey(algorithm);
      written.setKeyEntry(algorithm.name(), key, PASSWORD, null);
      keys.add(key);
    }

    KeyStore read = KeyStores.savedAndLoaded(written, PASSWORD);
    for (SecretKey key : keys) {
      assertEquals(key, read.getKey(key.getAlgorithm(), PASSWORD));
      blockzoo.assertServed("KeyGenerator", key.getAlgorithm());
    }
  }

  private SecretKey newKey(Algorithm algorithm) throws NoSuchAlgorithmException {
    return KeyGenerator.getInstance(algorithm.name(), blockzoo).generateKey();
  }

  private static SealedObject seal(String transformation, SecretKey key, Provider provider)
      throws Exception {
    Cipher cipher = Cipher.getInstance(transformation, provider);
    cipher.init(Cipher.ENCRYPT_MODE, key);
    return new SealedObject(SECRET, cipher);
  }
}
