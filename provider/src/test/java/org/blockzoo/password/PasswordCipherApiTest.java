package org.blockzoo.password;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.security.Security;
import java.util.Arrays;
import java.util.Optional;
import org.blockzoo.core.Backend;
import org.blockzoo.mode.Direction;
import org.blockzoo.mode.Operation;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.jasypt.encryption.pbe.StandardPBEByteEncryptor;
import org.jasypt.iv.RandomIvGenerator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("once")
class PasswordCipherApiTest {
  @ParameterizedTest
  @EnumSource(PasswordCipher.class)
  void opensWhatJasyptWroteWithTheRealProvider(PasswordCipher cipher) throws Exception {
    boolean takesAccents = cipher.isBouncyCastles() || Runtime.version().feature() >= 25;
    String password = takesAccents ? "mot de passé, пароль" : "plain words";
    byte[] text = "a value from a settings file".getBytes(UTF_8);
    var jasypt = new StandardPBEByteEncryptor();
    jasypt.setProvider(
        cipher.isBouncyCastles() ? new BouncyCastleProvider() : Security.getProvider("SunJCE"));
    jasypt.setAlgorithm(cipher.toString());
    jasypt.setPassword(password);
    jasypt.setIvGenerator(new RandomIvGenerator());
    byte[] stored = jasypt.encrypt(text);

    byte[] derived =
        cipher.derive(
            cipher.encoding().encode(password.toCharArray()), Arrays.copyOf(stored, 8), 1000);
    byte[] iv =
        cipher.isBouncyCastles()
            ? Arrays.copyOfRange(stored, 8, 16)
            : Arrays.copyOfRange(derived, cipher.keyBytes(), derived.length);
    Operation operation =
        cipher
            .transformation()
            .start(
                Direction.DECRYPT, Arrays.copyOf(derived, cipher.keyBytes()), iv, Backend.SCALAR);
    byte[] opened = new byte[text.length];
    operation.finish(stored, 16, stored.length - 16, opened, 0);
    assertArrayEquals(text, opened);
  }

  @Test
  void findsAnAliasInAnyCase() {
    assertEquals(
        Optional.of(PasswordCipher.BC_SHA1_IDEA), PasswordCipher.named("PBEWITHSHAANDIDEA"));
    assertEquals(Optional.empty(), PasswordCipher.named("PBEWithMD5AndRC2"));
  }
}
