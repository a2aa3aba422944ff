package org.blockzoo.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.security.cert.Certificate;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.EncryptedPrivateKeyInfo;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.jca.params.Der;
import org.blockzoo.password.PasswordCipher;
import org.blockzoo.testing.Fixtures;
import org.blockzoo.testing.ManualExample;
import org.blockzoo.testing.OpenSsl;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.openssl.MiscPEMGenerator;
import org.bouncycastle.openssl.PEMEncryptedKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.PKCS8Generator;
import org.bouncycastle.openssl.jcajce.JceOpenSSLPKCS8DecryptorProviderBuilder;
import org.bouncycastle.openssl.jcajce.JceOpenSSLPKCS8EncryptorBuilder;
import org.bouncycastle.openssl.jcajce.JcePEMDecryptorProviderBuilder;
import org.bouncycastle.openssl.jcajce.JcePEMEncryptorBuilder;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEInputDecryptorProviderBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.bouncycastle.util.io.pem.PemObjectGenerator;
import org.bouncycastle.util.io.pem.PemWriter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Key files pass between OpenSSL and the JDK's own classes, with Blockzoo first. */
@Tag("once")
@ExtendWith(BlockzooFirst.class)
class OpenSslKeyFilesTest {
  private static final char[] PASSWORD = "test".toCharArray();
  private static final String LEGACY = "-provider default -provider legacy";

  private static OpenSsl openSsl;
  private static byte[] privateKey;

  @BeforeAll
  static void makeKey(@TempDir Path folder) throws IOException {
    openSsl = OpenSsl.in(folder);
    openSsl.run("req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test");
    privateKey = KeyFiles.privateKeyIn(openSsl.read("key.pem"));
  }

  private static byte[] pkcs8(String options) throws IOException {
    return openSsl.run("pkcs8 -topk8 -in key.pem -outform DER " + LEGACY + " " + options);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-v2 des3 -v2prf hmacWithSHA1",
        "-v2 des3 -v2prf hmacWithSHA256",
        "-v2 des3 -v2prf hmacWithSHA512",
        "-v2 des3 -v2prf hmacWithSHA512-224",
        "-v2 des-cbc",
        "-v2 bf-cbc",
        "-v2 cast5-cbc",
        "-v2 aes-128-cbc",
        "-v2 aes-192-cbc",
        "-v2 aes-256-cbc",
        "-v1 PBE-SHA1-2DES",
        "-v1 PBE-SHA1-3DES",
        "-v1 PBE-SHA1-DES",
        "-v1 PBE-MD5-DES"
      })
  void theJdkOpensPkcs8(String options) throws Exception {
    byte[] file = pkcs8(options + " -passout pass:test");
    assertArrayEquals(privateKey, KeyFiles.openPkcs8(file, PASSWORD));
  }

  /** The recipe's own lines, and then an unchanged program, which fails without them. */
  @Test
  void theManualsFirstPlaceOpensAKeyStoreForKeytool(@TempDir Path temporary) throws Exception {
    Path folder = Files.createDirectory(temporary.resolve("with a space"));
    Files.write(
        folder.resolve("old.p12"),
        openSsl.run(
            "pkcs12 -export -inkey key.pem -in cert.pem -name key -passout pass:test -keypbe des-ede3-cbc -certpbe des-ede3-cbc"));
    String recipe =
        Files.readString(Path.of("..", "docs", "provider.md"))
            .split("### Without changing code", -1)[1]
            .split("```(sh)?", -1)[1];
    String keytool = "\"$JAVA_HOME/bin/keytool\" -list -keystore old.p12 -storepass test";
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-ec", keytool + " && exit 1\n" + recipe + keytool)
            .directory(folder.toFile())
            .redirectErrorStream(true);
    shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
    shell.environment().put("jar", Fixtures.locationOf(BlockzooProvider.class).toString());
    Process process = shell.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), output);
    assertTrue(output.contains("PrivateKeyEntry"), output);
  }

  @Test
  void theManualsRecipeOpensWhatOpenSslWritesByDefault(@TempDir Path folder) throws Exception {
    Security.removeProvider(BlockzooProvider.NAME);
    var recipe =
        ManualExample.under("passwords.md", "Reading and writing a key in code").compiled(folder);
    OpenSsl here = OpenSsl.in(folder);
    here.write("password.txt", "test\n".getBytes(UTF_8));
    for (String command :
        List.of(
            "req -newkey rsa:2048 -subj /CN=test -passout pass:test -keyout new.pem",
            "genpkey -algorithm RSA -aes-256-cbc -pass pass:test -out new.pem")) {
      here.run(command);
      recipe.run(folder.resolve("new.pem"), folder.resolve("password.txt"), folder.resolve("out"));
      byte[] expected = KeyFiles.privateKeyIn(here.run("pkey -in new.pem -passin pass:test"));
      assertArrayEquals(expected, here.read("out"));
    }
  }

  /** OpenSSL makes other bytes of these than the provider whose name the cipher bears. */
  @ParameterizedTest
  @ValueSource(strings = {"пароль", "pässword", ""})
  void theManualsRecipeTakesAnyPassword(String password, @TempDir Path folder) throws Exception {
    Security.removeProvider(BlockzooProvider.NAME);
    var recipe =
        ManualExample.under("passwords.md", "Reading and writing a key in code").compiled(folder);
    Path file = Files.writeString(folder.resolve("password.txt"), password + "\n");
    for (String options :
        List.of(
            "-v2 des3",
            "-v2 aes-256-cbc",
            "-v1 PBE-SHA1-2DES",
            "-v1 PBE-SHA1-3DES",
            "-v1 PBE-SHA1-DES",
            "-v1 PBE-MD5-DES")) {
      Files.write(
          folder.resolve("key.pem"),
          openSsl.run(
              "pkcs8 -topk8 -in key.pem %s %s -passout file:%s".formatted(LEGACY, options, file)));
      recipe.run(folder.resolve("key.pem"), file, folder.resolve("out"));
      assertArrayEquals(privateKey, Files.readAllBytes(folder.resolve("out")), options);
    }
  }

  /** With the key factory that the file names, as libraries do it. Ours wrote the second file. */
  @ParameterizedTest
  @CsvSource({
    "PBE-SHA1-2DES, '', PBEWithSHAAnd2-KeyTripleDES-CBC",
    "PBE-SHA1-2DES, пароль, PBEWithSHAAnd2-KeyTripleDES-CBC",
    "PBE-SHA1-DES, пароль, PBEWithSHA1AndDES"
  })
  void eitherWritersEncodingOfThePasswordOpens(String cipher, String password, String name)
      throws Exception {
    openSsl.write("password.txt", (password + "\n").getBytes(UTF_8));
    byte[] file = pkcs8("-v1 " + cipher + " -passout file:password.txt");
    assertArrayEquals(privateKey, KeyFiles.openPkcs8(file, password.toCharArray()));
    byte[] ours = KeyFiles.writePkcs8(name, privateKey, password.toCharArray());
    assertArrayEquals(privateKey, KeyFiles.openPkcs8(ours, password.toCharArray()));
  }

  /** What JDK 25's encryptKey writes if it finds no identifier, and the provider lets it. */
  @ParameterizedTest
  @EnumSource(PasswordCipher.class)
  void aKeyUnderTheWrongIdentifierOpens(PasswordCipher name) throws Exception {
    Cipher cipher = Cipher.getInstance(name.toString());
    cipher.init(
        Cipher.ENCRYPT_MODE,
        SecretKeyFactory.getInstance(name.toString()).generateSecret(new PBEKeySpec(PASSWORD)));
    byte[] identifier =
        Der.sequence(Der.oid("1.2.840.113549.1.5.13"), cipher.getParameters().getEncoded());
    byte[] file = Der.sequence(identifier, Der.octetString(cipher.doFinal(privateKey)));
    assertArrayEquals(privateKey, KeyFiles.openPkcs8(file, PASSWORD));
  }

  /** By reflection, since the method is a preview. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  @EnabledOnJre(JRE.JAVA_25)
  void encryptKeyWritesWhatOpenSslOpensOrNothing(boolean registered) throws Exception {
    Provider provider = registered ? null : unregistered();
    Method encryptKey =
        EncryptedPrivateKeyInfo.class.getMethod(
            "encryptKey",
            PrivateKey.class,
            Key.class,
            String.class,
            AlgorithmParameterSpec.class,
            Provider.class,
            SecureRandom.class);
    Key key = new SecretKeySpec("test".getBytes(UTF_8), "PBE");
    List<String> names =
        new ArrayList<>(List.of("PBEWithHmacSHA1AndDESede", "PBEWithMD5AndDES/CBC/PKCS5Padding"));
    Stream.of(PasswordCipher.values()).forEach(cipher -> names.addAll(cipher.names()));
    List<String> written = new ArrayList<>();
    for (String name : names) {
      try {
        Object file = encryptKey.invoke(null, parsed(privateKey), key, name, null, provider, null);
        openSsl.write("ours.p8", ((EncryptedPrivateKeyInfo) file).getEncoded());
        byte[] opened = openSsl.run("pkcs8 -inform DER -in ours.p8 -passin pass:test " + LEGACY);
        assertEquals(parsed(privateKey), parsed(KeyFiles.privateKeyIn(opened)), name);
        written.add(name);
      } catch (InvocationTargetException e) {
        var refusal = assertInstanceOf(IllegalArgumentException.class, e.getCause());
        assertTrue(refusal.toString().contains("knows no OID"), refusal::toString);
      }
    }
    // The PBES2 name, the three that the JDK knows, and the three that it learns from Blockzoo.
    assertEquals(registered ? 7 : 4, written.size(), written::toString);
  }

  @Test
  void aWrongPasswordAnUnknownCipherAndACutFileAreNamed() throws Exception {
    byte[] file = pkcs8("-v2 des3 -passout pass:test");
    EncryptedPrivateKeyInfo info = new EncryptedPrivateKeyInfo(file);
    int refused = 0;
    for (char wrong = 'a'; wrong < 'i'; wrong++) {
      try {
        assertFalse(Arrays.equals(privateKey, KeyFiles.openPkcs8(file, new char[] {wrong})));
      } catch (BadPaddingException e) {
        assertTrue(e.getMessage().contains("password"), e::getMessage);
        refused++;
      }
    }
    assertTrue(refused > 0);

    byte[] cutData = Arrays.copyOf(info.getEncryptedData(), 61);
    AlgorithmParameters parameters = AlgorithmParameters.getInstance("PBES2");
    parameters.init(info.getAlgParameters().getEncoded());
    byte[] cut = new EncryptedPrivateKeyInfo(parameters, cutData).getEncoded();
    assertRefused(IllegalBlockSizeException.class, "61", () -> KeyFiles.openPkcs8(cut, PASSWORD));

    byte[] camellia = pkcs8("-v2 camellia-128-cbc -passout pass:test");
    assertRefused(
        IOException.class,
        "cipher 1.2.392.200011.61.1.1.1.2 is not supported",
        () -> KeyFiles.openPkcs8(camellia, PASSWORD));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"des-ede3-cbc", "PBE-SHA1-2DES", "PBE-SHA1-3DES", "bf-cbc", "aes-256-cbc"})
  void theJdkOpensPkcs12AndWritesItAgain(String cipher) throws Exception {
    byte[] file =
        openSsl.run(
            "pkcs12 -export -inkey key.pem -in cert.pem -name key -passout pass:test %s -keypbe %s -certpbe %s"
                .formatted(LEGACY, cipher, cipher));
    KeyStore store = KeyFiles.load(file, PASSWORD);
    assertEquals(parsed(privateKey), store.getKey("key", PASSWORD));
    assertEquals(KeyFiles.certificate(openSsl.read("cert.pem")), store.getCertificate("key"));

    ByteArrayOutputStream again = new ByteArrayOutputStream();
    store.store(again, PASSWORD);
    assertOpenSslOpensPkcs12(again.toByteArray());
    assertRefused(
        IOException.class, "password was incorrect", () -> KeyFiles.load(file, "no".toCharArray()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "PBEWithHmacSHA1AndDESede",
        "PBEWithHmacSHA256AndDESede",
        "PBEWithHmacSHA512AndDESede",
        "PBEWithHmacSHA512_256AndDES",
        "PBEWithHmacSHA384AndBlowfish",
        "PBEWithHmacSHA224AndCAST5",
        "PBEWithSHAAnd2-KeyTripleDES-CBC",
        "PBEWithSHAAnd3-KeyTripleDES-CBC",
        "PBEWithMD5AndDES-CBC",
        "PBEWithSHA1AndDESede"
      })
  void openSslOpensWhatTheJdkWrites(String scheme) throws Exception {
    openSsl.write("ours.p8", KeyFiles.writePkcs8(scheme, privateKey, PASSWORD));
    byte[] opened = openSsl.run("pkcs8 -inform DER -in ours.p8 -passin pass:test " + LEGACY);
    assertArrayEquals(privateKey, KeyFiles.privateKeyIn(opened));

    Certificate[] chain = {KeyFiles.certificate(openSsl.read("cert.pem"))};
    byte[] store =
        KeyFiles.writePkcs12(scheme, "HmacPBESHA256", parsed(privateKey), chain, PASSWORD);
    assertOpenSslOpensPkcs12(store);
    assertEquals(parsed(privateKey), KeyFiles.load(store, PASSWORD).getKey("key", PASSWORD));
  }

  private static void assertOpenSslOpensPkcs12(byte[] file) throws Exception {
    openSsl.write("ours.p12", file);
    byte[] opened = openSsl.run("pkcs12 -in ours.p12 -nodes -passin pass:test " + LEGACY);
    assertEquals(parsed(privateKey), parsed(KeyFiles.privateKeyIn(opened)));
    assertTrue(new String(opened, UTF_8).contains(new String(openSsl.read("cert.pem"), UTF_8)));
  }

  /** bcpkix is given the provider, and has no other to fall back on. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "pkcs8 -topk8 -v2 des3",
        "pkcs8 -topk8 -v2 des3 -v2prf hmacWithSHA1",
        "pkcs8 -topk8 -v2 des3 -v2prf hmacWithSHA512",
        "pkcs8 -topk8 -v1 PBE-SHA1-3DES",
        "pkcs8 -topk8 -v1 PBE-SHA1-2DES",
        "pkcs8 -topk8 -v1 PBE-MD5-DES",
        "pkcs8 -topk8 -v1 PBE-SHA1-DES",
        "pkey -traditional -des3",
        "pkey -traditional -des-cbc",
        "pkey -traditional -des-ede-cbc",
        "pkey -traditional -bf-cbc"
      })
  void bcpkixOpensPem(String command) throws Exception {
    Provider blockzoo = unregistered();
    byte[] pem = openSsl.run(command + " -in key.pem -passout pass:test " + LEGACY);
    Object read = new PEMParser(new StringReader(new String(pem, UTF_8))).readObject();
    List<PrivateKeyInfo> opened = new ArrayList<>();
    if (read instanceof PEMEncryptedKeyPair pair) {
      var decryptor = new JcePEMDecryptorProviderBuilder().setProvider(blockzoo).build(PASSWORD);
      opened.add(pair.decryptKeyPair(decryptor).getPrivateKeyInfo());
    } else {
      var info = (PKCS8EncryptedPrivateKeyInfo) read;
      opened.add(
          info.decryptPrivateKeyInfo(
              new JceOpenSSLPKCS8DecryptorProviderBuilder().setProvider(blockzoo).build(PASSWORD)));
      opened.add(
          info.decryptPrivateKeyInfo(
              new JcePKCSPBEInputDecryptorProviderBuilder().setProvider(blockzoo).build(PASSWORD)));
    }
    for (PrivateKeyInfo key : opened) {
      assertEquals(parsed(privateKey), parsed(key.getEncoded()));
    }
  }

  @Test
  void openSslOpensWhatBcpkixWrites() throws Exception {
    Provider blockzoo = unregistered();
    PrivateKeyInfo key = PrivateKeyInfo.getInstance(privateKey);
    List<PemObjectGenerator> files = new ArrayList<>();
    files.add(
        new MiscPEMGenerator(
            key, new JcePEMEncryptorBuilder("DES-EDE3-CBC").setProvider(blockzoo).build(PASSWORD)));
    for (var cipher :
        List.of(
            PKCS8Generator.DES3_CBC, PKCS8Generator.PBE_SHA1_3DES, PKCS8Generator.PBE_SHA1_2DES)) {
      for (var prf : List.of(PKCS8Generator.PRF_HMACSHA1, PKCS8Generator.PRF_HMACSHA256)) {
        var encryptor = new JceOpenSSLPKCS8EncryptorBuilder(cipher).setProvider(blockzoo);
        files.add(new PKCS8Generator(key, encryptor.setPRF(prf).setPassword(PASSWORD).build()));
        var other = new JcePKCSPBEOutputEncryptorBuilder(cipher).setProvider(blockzoo);
        files.add(new PKCS8Generator(key, other.setPRF(prf).build(PASSWORD)));
      }
    }
    for (PemObjectGenerator file : files) {
      StringWriter pem = new StringWriter();
      try (PemWriter writer = new PemWriter(pem)) {
        writer.writeObject(file);
      }
      openSsl.write("ours.pem", pem.toString().getBytes(UTF_8));
      byte[] opened = openSsl.run("pkey -in ours.pem -passin pass:test");
      assertEquals(parsed(privateKey), parsed(KeyFiles.privateKeyIn(opened)));
    }
  }

  private static Provider unregistered() {
    Security.removeProvider(BlockzooProvider.NAME);
    return BlockzooProvider.instance();
  }

  private static PrivateKey parsed(byte[] pkcs8) throws GeneralSecurityException {
    return KeyFactory.getInstance("RSA").generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
  }
}
