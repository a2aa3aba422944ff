package org.blockzoo.jca;

import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Provider;
import java.util.Arrays;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.BlockzooProvider;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("once")
class HmacTest {
  private static final Provider OURS = BlockzooProvider.instance();
  private static final Provider BC = new BouncyCastleProvider();
  private static final String NAME = "HMACGOST3411-2012-256";
  private static final byte[] MESSAGE = randomBytes(1, 150);
  private static final byte[] KEY = randomBytes(2, 32);

  @ParameterizedTest
  @ValueSource(ints = {63, 64, 65})
  void onlyAKeyLongerThanABlockIsHashed(int keyBytes) throws Exception {
    byte[] key = randomBytes(3, keyBytes);
    assertArrayEquals(
        keyed(NAME, BC, key).doFinal(MESSAGE), keyed(NAME, OURS, key).doFinal(MESSAGE));
  }

  @Test
  void takesBytesArraysAndBuffers() throws Exception {
    Mac mac = keyed(NAME, OURS, KEY);
    mac.update(MESSAGE[0]);
    mac.update(MESSAGE, 1, 69);
    mac.update(ByteBuffer.allocateDirect(80).put(MESSAGE, 70, 80).flip());
    assertArrayEquals(expected(MESSAGE), mac.doFinal());
  }

  @Test
  void initForgetsTheMessageWhetherOrNotTheKeyChanges() throws Exception {
    Mac mac = keyed(NAME, OURS, KEY);
    for (byte[] key : new byte[][] {KEY, KEY, Arrays.copyOf(KEY, 31), randomBytes(3, 32), KEY}) {
      mac.update(MESSAGE, 0, 70);
      mac.init(new SecretKeySpec(key, NAME));
      assertArrayEquals(keyed(NAME, BC, key).doFinal(MESSAGE), mac.doFinal(MESSAGE));
    }
    assertThrows(
        InvalidAlgorithmParameterException.class,
        () -> mac.init(new SecretKeySpec(KEY, NAME), new IvParameterSpec(KEY)));
  }

  @Test
  void aCloneGoesItsOwnWay() throws Exception {
    Mac original = keyed(NAME, OURS, KEY);
    original.update(MESSAGE, 0, 70);
    Mac clone = (Mac) original.clone();
    original.update(MESSAGE, 70, 80);

    assertArrayEquals(expected(MESSAGE), original.doFinal());
    assertArrayEquals(expected(Arrays.copyOf(MESSAGE, 70)), clone.doFinal());
    assertArrayEquals(expected(MESSAGE), clone.doFinal(MESSAGE));
  }

  @Test
  void canBeResetAndClonedBeforeItHasAKey() throws Exception {
    Mac blank = Mac.getInstance(NAME, OURS);
    blank.reset();
    Mac clone = (Mac) blank.clone();
    clone.init(new SecretKeySpec(KEY, NAME));
    assertArrayEquals(expected(MESSAGE), clone.doFinal(MESSAGE));
  }

  @Test
  void resetForgetsTheMessage() throws Exception {
    Mac mac = keyed(NAME, OURS, KEY);

    mac.update(MESSAGE);
    mac.reset();
    assertArrayEquals(expected(MESSAGE), mac.doFinal(MESSAGE));
  }

  @Test
  void refusesParametersAndAMissingKey() throws Exception {
    Mac mac = Mac.getInstance(NAME, OURS);
    assertThrows(InvalidKeyException.class, () -> mac.init(null));
    assertThrows(
        InvalidAlgorithmParameterException.class,
        () -> mac.init(new SecretKeySpec(KEY, NAME), new IvParameterSpec(KEY)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "HMACGOST3411-2012-256", "HMAC-GOST3411-2012-256", "HMAC/GOST3411-2012-256",
            "1.2.643.7.1.1.4.1",
        "HMACGOST3411-2012-512", "HMAC-GOST3411-2012-512", "HMAC/GOST3411-2012-512",
            "1.2.643.7.1.1.4.2"
      })
  void anAliasMeansWhatItDoesInBouncyCastle(String alias) throws Exception {
    byte[] key = KeyGenerator.getInstance(alias, OURS).generateKey().getEncoded();
    assertEquals(KeyGenerator.getInstance(alias, BC).generateKey().getEncoded().length, key.length);

    byte[] expected = keyed(alias, BC, key).doFinal(MESSAGE);
    Mac mac = keyed(alias, OURS, key);
    assertEquals(expected.length, mac.getMacLength());
    assertArrayEquals(expected, mac.doFinal(MESSAGE));
  }

  private static byte[] expected(byte[] message) throws GeneralSecurityException {
    return keyed(NAME, BC, KEY).doFinal(message);
  }

  static Mac keyed(String name, Provider provider, byte[] key) throws GeneralSecurityException {
    Mac mac = Mac.getInstance(name, provider);
    mac.init(new SecretKeySpec(key, name));
    return mac;
  }
}
