package org.blockzoo.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bouncycastle.util.Arrays.concatenate;
import static org.bouncycastle.util.Arrays.reverse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.cert.CertificateFactory;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.KdfTreeSpec;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1Set;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.cms.Attribute;
import org.bouncycastle.asn1.cms.AttributeTable;
import org.bouncycastle.asn1.cms.CMSObjectIdentifiers;
import org.bouncycastle.asn1.cms.ContentInfo;
import org.bouncycastle.asn1.cms.EncryptedContentInfo;
import org.bouncycastle.asn1.cms.EncryptedData;
import org.bouncycastle.asn1.cms.EnvelopedData;
import org.bouncycastle.asn1.cms.IssuerAndSerialNumber;
import org.bouncycastle.asn1.cms.KeyTransRecipientInfo;
import org.bouncycastle.asn1.cms.RecipientIdentifier;
import org.bouncycastle.asn1.cms.RecipientInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Certificate;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.jce.interfaces.ECPrivateKey;
import org.bouncycastle.jce.interfaces.ECPublicKey;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.jce.spec.ECParameterSpec;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.util.BigIntegers;

/**
 * Reads and writes CMS messages in DER under the GOST ciphers. Bouncy Castle does the ASN.1 and the
 * elliptic curves, and Blockzoo does the rest. docs/gost.md explains the commands.
 */
public final class GostCms {
  private static final Provider BLOCKZOO = BlockzooProvider.instance();

  private static final String KUZNYECHIK_OMAC = "1.2.643.7.1.1.5.2.2";
  private static final String MAGMA_OMAC = "1.2.643.7.1.1.5.1.2";
  private static final String KUZNYECHIK_KEXP15 = "1.2.643.7.1.1.7.2.1";

  /** The attribute in which CMS keeps OMAC's tag. To a Cipher, the tag follows the ciphertext. */
  private static final ASN1ObjectIdentifier TAG = new ASN1ObjectIdentifier("1.2.643.7.1.0.6.1.1");

  private static final String USAGE =
"""
Usage: decrypt MESSAGE KEY.hex OUTPUT
       encrypt INPUT KEY.hex MESSAGE [CIPHER-OID]
       open MESSAGE PRIVATE-KEY.der OUTPUT
       seal INPUT CERTIFICATE MESSAGE""";

  private GostCms() {}

  public static void main(String... arguments) throws IOException, GeneralSecurityException {
    if (arguments.length < 4) {
      throw new IllegalArgumentException(USAGE);
    }
    byte[] input = Files.readAllBytes(Path.of(arguments[1]));
    byte[] key = Files.readAllBytes(Path.of(arguments[2]));
    byte[] output =
        switch (arguments[0]) {
          case "decrypt" ->
              decrypt(
                  contentOf(
                      arguments[1], input, CMSObjectIdentifiers.encryptedData, "EncryptedData"),
                  fromHex(key));
          case "encrypt" ->
              encrypt(input, fromHex(key), arguments.length > 4 ? arguments[4] : KUZNYECHIK_OMAC);
          case "open" ->
              open(
                  contentOf(
                      arguments[1], input, CMSObjectIdentifiers.envelopedData, "EnvelopedData"),
                  key);
          case "seal" -> seal(input, key);
          default -> throw new IllegalArgumentException(USAGE);
        };
    // Only its owner can read a temporary file.
    Path target = Path.of(arguments[3]).toAbsolutePath();
    Path temporary = Files.write(Files.createTempFile(target.getParent(), null, null), output);
    Files.move(temporary, target, StandardCopyOption.REPLACE_EXISTING);
  }

  private static SecretKey fromHex(byte[] text) {
    String digits = new String(text, UTF_8).replaceAll("[\\s\\uFEFF]", "");
    if (!digits.matches("\\p{XDigit}{64}")) {
      throw new IllegalArgumentException("The key's file must hold 64 hex digits");
    }
    return new SecretKeySpec(HexFormat.of().parseHex(digits), "GOST");
  }

  private static ASN1Encodable contentOf(
      String file, byte[] der, ASN1ObjectIdentifier type, String typeName) throws IOException {
    ContentInfo info;
    try {
      info = ContentInfo.getInstance(der);
    } catch (RuntimeException e) {
      throw new IOException(file + " is not a CMS message in DER", e);
    }
    if (!info.getContentType().equals(type)) {
      throw new IOException(file + " is not " + typeName + ", but " + info.getContentType());
    }
    return info.getContent();
  }

  // EncryptedData: both sides already have the key.

  private static byte[] decrypt(ASN1Encodable content, Key key)
      throws IOException, GeneralSecurityException {

    EncryptedData message = EncryptedData.getInstance(content);
    return decryptContent(message.getEncryptedContentInfo(), message.getUnprotectedAttrs(), key);
  }

  private static byte[] encrypt(byte[] plaintext, Key key, String oid)
      throws IOException, GeneralSecurityException {
    Content content = encryptContent(plaintext, key, oid);
    return new ContentInfo(
            CMSObjectIdentifiers.encryptedData, new EncryptedData(content.info, content.attributes))
        .getEncoded("DER");
  }

  // EnvelopedData: the key is wrapped under a secret that a one-time key shares with the
  // recipient's.

  private static byte[] open(ASN1Encodable content, byte[] pkcs8)
      throws IOException, GeneralSecurityException {
    EnvelopedData message = EnvelopedData.getInstance(content);
    var own = (ECPrivateKey) ecKeys().generatePrivate(new PKCS8EncodedKeySpec(pkcs8));
    var failure = new InvalidKeyException("The message has no KExp15 recipient with this key");
    for (ASN1Encodable entry : message.getRecipientInfos()) {
      if (RecipientInfo.getInstance(entry).getInfo() instanceof KeyTransRecipientInfo recipient) {
        Key key;
        try {
          key = unwrap(recipient, own);
        } catch (GeneralSecurityException | RuntimeException forAnother) {
          failure.addSuppressed(forAnother);
          continue;
        }
        return decryptContent(
            message.getEncryptedContentInfo(), message.getUnprotectedAttrs(), key);
      }
    }
    throw failure;
  }

  /** A key transport holds the wrapped key, the sender's public key and 32 random bytes. */
  private static Key unwrap(KeyTransRecipientInfo recipient, ECPrivateKey own)
      throws IOException, GeneralSecurityException {
    Cipher cipher =
        Cipher.getInstance(recipient.getKeyEncryptionAlgorithm().getAlgorithm().getId(), BLOCKZOO);
    ASN1Sequence transport = ASN1Sequence.getInstance(recipient.getEncryptedKey().getOctets());
    ECPublicKey sender = publicKey(transport.getObjectAt(1));
    if (!sender.getParameters().getCurve().equals(own.getParameters().getCurve())) {
      throw new InvalidKeyException("This recipient's key lies on another curve");
    }
    byte[] ukm = octets(transport.getObjectAt(2));
    cipher.init(
        Cipher.UNWRAP_MODE,
        agree(own.getD(), sender, ukm),
        new IvParameterSpec(ukm, 24, cipher.getBlockSize() / 2));
    return cipher.unwrap(octets(transport.getObjectAt(0)), "GOST", Cipher.SECRET_KEY);
  }

  private static byte[] seal(byte[] plaintext, byte[] certificateFile)
      throws IOException, GeneralSecurityException {
    Certificate certificate =
        Certificate.getInstance(
            CertificateFactory.getInstance("X.509")
                .generateCertificate(new ByteArrayInputStream(certificateFile))
                .getEncoded());
    SubjectPublicKeyInfo keyInfo = certificate.getSubjectPublicKeyInfo();
    ECPublicKey theirs = publicKey(keyInfo);
    ECParameterSpec curve = theirs.getParameters();
    SecureRandom random = new SecureRandom();
    BigInteger oneTime =
        BigIntegers.createRandomInRange(
            BigInteger.ONE, curve.getN().subtract(BigInteger.ONE), random);
    byte[] ukm = new byte[32];
    random.nextBytes(ukm);

    SecretKey key = KeyGenerator.getInstance(KUZNYECHIK_OMAC, BLOCKZOO).generateKey();
    Cipher wrapper = Cipher.getInstance(KUZNYECHIK_KEXP15, BLOCKZOO);
    wrapper.init(Cipher.WRAP_MODE, agree(oneTime, theirs, ukm), new IvParameterSpec(ukm, 24, 8));
    byte[] sender = littleEndian(curve.getG().multiply(oneTime));
    ASN1Encodable[] transport = {
      new DEROctetString(wrapper.wrap(key)),
      new SubjectPublicKeyInfo(keyInfo.getAlgorithm(), new DEROctetString(sender)),
      new DEROctetString(ukm)
    };
    var agreement =
        new ASN1ObjectIdentifier(sender.length == 128 ? "1.2.643.7.1.1.6.2" : "1.2.643.7.1.1.6.1");
    var recipient =
        new KeyTransRecipientInfo(
            new RecipientIdentifier(new IssuerAndSerialNumber(certificate)),
            new AlgorithmIdentifier(
                new ASN1ObjectIdentifier(KUZNYECHIK_KEXP15), new AlgorithmIdentifier(agreement)),
            new DEROctetString(new DERSequence(transport)));

    Content content = encryptContent(plaintext, key, KUZNYECHIK_OMAC);
    var message =
        new EnvelopedData(
            null, new DERSet(new RecipientInfo(recipient)), content.info, content.attributes);
    return new ContentInfo(CMSObjectIdentifiers.envelopedData, message).getEncoded("DER");
  }

  /** KEG of RFC 9189: KExp15's two keys, from the hash of a point that both sides can compute. */
  private static SecretKey agree(BigInteger own, ECPublicKey theirs, byte[] ukm)
      throws GeneralSecurityException {
    BigInteger factor =
        own.multiply(theirs.getParameters().getH()).multiply(new BigInteger(1, ukm, 0, 16));
    byte[] point = littleEndian(theirs.getQ().multiply(factor));
    byte[] secret =
        MessageDigest.getInstance("Streebog-" + 4 * point.length, BLOCKZOO).digest(point);
    if (secret.length == 64) {
      return new SecretKeySpec(secret, "KExp15");
    }
    var tree =
        new KdfTreeSpec(
            secret, "kdf tree".getBytes(UTF_8), Arrays.copyOfRange(ukm, 16, 24), 1, 512);
    return SecretKeyFactory.getInstance("KDF_TREE", BLOCKZOO).generateSecret(tree);
  }

  private static byte[] littleEndian(ECPoint point) {
    ECPoint affine = point.normalize();
    return concatenate(
        reverse(affine.getAffineXCoord().getEncoded()),
        reverse(affine.getAffineYCoord().getEncoded()));
  }

  private static ECPublicKey publicKey(ASN1Encodable keyInfo)
      throws IOException, GeneralSecurityException {
    return (ECPublicKey)
        ecKeys().generatePublic(new X509EncodedKeySpec(keyInfo.toASN1Primitive().getEncoded()));
  }

  private static KeyFactory ecKeys() throws GeneralSecurityException {
    return KeyFactory.getInstance("ECGOST3410-2012", new BouncyCastleProvider());
  }

  // The content, which is the same in both kinds of message.

  /** The attributes are null without a tag, as Bouncy Castle has it. */
  private record Content(EncryptedContentInfo info, ASN1Set attributes) {}

  private static Content encryptContent(byte[] plaintext, Key key, String oid)
      throws IOException, GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(oid, BLOCKZOO);
    cipher.init(Cipher.ENCRYPT_MODE, key);
    byte[] sealed = cipher.doFinal(plaintext);
    int end = hasTag(oid) ? plaintext.length : sealed.length;
    var algorithm =
        new AlgorithmIdentifier(
            new ASN1ObjectIdentifier(oid),
            ASN1Primitive.fromByteArray(cipher.getParameters().getEncoded()));
    var tag = new DEROctetString(Arrays.copyOfRange(sealed, end, sealed.length));
    return new Content(
        new EncryptedContentInfo(
            CMSObjectIdentifiers.data, algorithm, new DEROctetString(Arrays.copyOf(sealed, end))),
        hasTag(oid) ? new DERSet(new Attribute(TAG, new DERSet(tag))) : null);
  }

  private static byte[] decryptContent(EncryptedContentInfo content, ASN1Set attributes, Key key)
      throws IOException, GeneralSecurityException {
    AlgorithmIdentifier algorithm = content.getContentEncryptionAlgorithm();
    String oid = algorithm.getAlgorithm().getId();
    AlgorithmParameters parameters = AlgorithmParameters.getInstance(oid, BLOCKZOO);
    parameters.init(algorithm.getParameters().toASN1Primitive().getEncoded());
    Cipher cipher = Cipher.getInstance(oid, BLOCKZOO);
    cipher.init(Cipher.DECRYPT_MODE, key, parameters);
    byte[] ciphertext = content.getEncryptedContent().getOctets();
    Attribute tag = attributes == null ? null : new AttributeTable(attributes).get(TAG);
    if (tag != null && !hasTag(oid)) {
      throw new IOException("The message has a tag, but its cipher " + oid + " checks none");
    }
    return cipher.doFinal(
        tag == null
            ? ciphertext
            : concatenate(ciphertext, octets(tag.getAttrValues().getObjectAt(0))));
  }

  private static boolean hasTag(String oid) {
    return oid.equals(KUZNYECHIK_OMAC) || oid.equals(MAGMA_OMAC);
  }

  private static byte[] octets(ASN1Encodable value) {
    return ASN1OctetString.getInstance(value).getOctets();
  }
}
