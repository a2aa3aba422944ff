package org.blockzoo.examples;

import static org.bouncycastle.util.Arrays.reverse;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.UnrecoverableKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import org.blockzoo.BlockzooProvider;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.cryptopro.ECGOST3410NamedCurves;
import org.bouncycastle.asn1.pkcs.ContentInfo;
import org.bouncycastle.asn1.pkcs.MacData;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.operator.bc.BcDefaultDigestProvider;
import org.bouncycastle.pkcs.PKCS12PfxPdu;
import org.bouncycastle.pkcs.PKCS12SafeBag;
import org.bouncycastle.pkcs.PKCS12SafeBagFactory;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.PKCSException;
import org.bouncycastle.pkcs.bc.BcPKCS12MacCalculatorBuilderProvider;
import org.bouncycastle.util.BigIntegers;

/**
 * Takes the private key out of a GOST PKCS #12 file (RFC 9548, R 50.1.112-2016), as PKCS #8 in DER.
 *
 * <p>The JDK's key store will not do: JDK 17 refuses a password that is not ASCII, and Bouncy
 * Castle, which would read the key for it, takes a masked key for another key.
 */
public final class GostKeyFile {
  private static final Provider BLOCKZOO = BlockzooProvider.instance();

  private static final Map<String, String> MAC_BY_DIGEST =
      Map.of("1.2.643.7.1.1.2.2", "HmacPBEStreebog256", "1.2.643.7.1.1.2.3", "HmacPBEStreebog512");

  private GostKeyFile() {}

  public static void main(String... arguments)
      throws IOException, GeneralSecurityException, PKCSException {
    if (arguments.length != 3) {
      throw new IllegalArgumentException("Usage: FILE.pfx PASSWORD-FILE OUTPUT");
    }
    String name = arguments[0];
    byte[] file = Files.readAllBytes(Path.of(name));
    char[] password =
        Files.readString(Path.of(arguments[1]))
            .replace("\uFEFF", "")
            .lines()
            .findFirst()
            .orElse("")
            .toCharArray();
    PKCS12PfxPdu pfx;
    try {
      pfx = new PKCS12PfxPdu(file);
    } catch (IOException | RuntimeException e) {
      throw new IOException(name + " is not a PKCS #12 file", e);
    }
    if (pfx.hasMac() && !macHolds(pfx, password)) {
      throw new UnrecoverableKeyException("The password is wrong, or " + name + " is damaged");
    }
    List<PrivateKeyInfo> keys = keysIn(pfx, password);
    if (keys.size() != 1) {
      throw new IOException(
          name + " has " + keys.size() + " keys outside its encrypted parts, and not one");
    }
    // Only its owner can read a temporary file.
    Path target = Path.of(arguments[2]).toAbsolutePath();
    Path temporary =
        Files.write(
            Files.createTempFile(target.getParent(), null, null),
            unmasked(keys.get(0)).getEncoded("DER"));
    Files.move(temporary, target, StandardCopyOption.REPLACE_EXISTING);
  }

  private static boolean macHolds(PKCS12PfxPdu pfx, char[] password)
      throws GeneralSecurityException, PKCSException {
    MacData stored = pfx.toASN1Structure().getMacData();
    String gostMac = MAC_BY_DIGEST.get(stored.getMac().getAlgorithmId().getAlgorithm().getId());
    if (gostMac == null) {
      return pfx.isMacValid(
          new BcPKCS12MacCalculatorBuilderProvider(BcDefaultDigestProvider.INSTANCE), password);
    }
    Mac mac = Mac.getInstance(gostMac, BLOCKZOO);
    mac.init(
        asKey(password),
        new PBEParameterSpec(stored.getSalt(), stored.getIterationCount().intValueExact()));
    byte[] content =
        ASN1OctetString.getInstance(pfx.toASN1Structure().getAuthSafe().getContent()).getOctets();
    return MessageDigest.isEqual(stored.getMac().getDigest(), mac.doFinal(content));
  }

  /** Writers encrypt a key in its own bag, and keep the encrypted parts for certificates. */
  private static List<PrivateKeyInfo> keysIn(PKCS12PfxPdu pfx, char[] password)
      throws IOException, GeneralSecurityException {
    List<PrivateKeyInfo> keys = new ArrayList<>();
    for (ContentInfo part : pfx.getContentInfos()) {
      if (part.getContentType().equals(PKCSObjectIdentifiers.data)) {
        for (PKCS12SafeBag bag : new PKCS12SafeBagFactory(part).getSafeBags()) {
          if (bag.getBagValue() instanceof PKCS8EncryptedPrivateKeyInfo encrypted) {
            keys.add(decrypt(encrypted, password));
          } else if (bag.getBagValue() instanceof PrivateKeyInfo plain) {
            keys.add(plain);
          }
        }
      }
    }
    return keys;
  }

  private static PrivateKeyInfo decrypt(PKCS8EncryptedPrivateKeyInfo key, char[] password)
      throws IOException, GeneralSecurityException {
    String oid = key.getEncryptionAlgorithm().getAlgorithm().getId();
    AlgorithmParameters parameters = AlgorithmParameters.getInstance(oid, BLOCKZOO);
    parameters.init(key.getEncryptionAlgorithm().getParameters().toASN1Primitive().getEncoded());
    Cipher cipher = Cipher.getInstance(oid, BLOCKZOO);
    cipher.init(Cipher.DECRYPT_MODE, asKey(password), parameters);
    return PrivateKeyInfo.getInstance(cipher.doFinal(key.getEncryptedData()));
  }

  private static SecretKey asKey(char[] password) throws GeneralSecurityException {
    return SecretKeyFactory.getInstance("PBES2", BLOCKZOO).generateSecret(new PBEKeySpec(password));
  }

  /**
   * A masked key is several little-endian numbers, whose product modulo the curve's order is the
   * key.
   */
  private static PrivateKeyInfo unmasked(PrivateKeyInfo key) throws IOException {
    AlgorithmIdentifier algorithm = key.getPrivateKeyAlgorithm();
    if (!algorithm.getAlgorithm().getId().startsWith("1.2.643.")) {
      return key;
    }
    var curveOid =
        ASN1ObjectIdentifier.getInstance(
            ASN1Sequence.getInstance(algorithm.getParameters()).getObjectAt(0));
    X9ECParameters curve = ECGOST3410NamedCurves.getByOIDX9(curveOid);
    if (curve == null) {
      throw new IOException("The key's curve " + curveOid + " is unknown");
    }
    int size = curve.getCurve().getFieldSize() > 256 ? 64 : 32;
    byte[] numbers = key.getPrivateKey().getOctets();
    if (numbers.length < size + 8) {
      // One number, bare or in an ASN.1 header.
      return key;
    }
    if (numbers.length % size != 0) {
      throw new IOException("A masked key of " + numbers.length + " bytes has an unknown layout");
    }
    BigInteger secret = BigInteger.ONE;
    for (int at = 0; at < numbers.length; at += size) {
      secret =
          secret
              .multiply(new BigInteger(1, reverse(Arrays.copyOfRange(numbers, at, at + size))))
              .mod(curve.getN());
    }
    ASN1Encodable[] fields = ASN1Sequence.getInstance(key).toArray();
    fields[2] = new DEROctetString(reverse(BigIntegers.asUnsignedByteArray(size, secret)));
    return PrivateKeyInfo.getInstance(new DERSequence(fields));
  }
}
