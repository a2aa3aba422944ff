package org.blockzoo.service;

import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.core.KeyRules;
import org.blockzoo.core.Lengths;
import org.blockzoo.hash.Digest;
import org.blockzoo.jca.HmacScheme;
import org.blockzoo.jca.ServiceEntry;
import org.blockzoo.jca.password.GostPkcs12Mac;

/** The services built on Streebog. Their aliases are Bouncy Castle's and CryptoPro JCP's names. */
final class StreebogServices {
  /** The JDK's own HMAC key generators also stop at 40 bits. */
  private static final Lengths GENERATED_KEY_BYTES = Lengths.range(5, 1024);

  private StreebogServices() {}

  static List<ServiceEntry> all() {
    return Stream.of(
            of(Digest.STREEBOG256, "1.2.643.7.1.1.2.2", "1.2.643.7.1.1.4.1"),
            of(Digest.STREEBOG512, "1.2.643.7.1.1.2.3", "1.2.643.7.1.1.4.2"))
        .flatMap(List::stream)
        .toList();
  }

  private static List<ServiceEntry> of(Digest digest, String digestOid, String hmacOid) {
    int bytes = digest.digestBytes();
    int bits = Byte.SIZE * bytes;
    String gostName = "GOST3411-2012-" + bits;
    String hmacName = "Hmac" + digest;
    List<String> hmacAliases =
        List.of(
            "HMAC" + gostName,
            "HMAC-" + gostName,
            "HMAC/" + gostName,
            "HMAC_GOSTR3411_2012_" + bits);
    return List.of(
        ServiceEntry.streebog(digest)
            .aliases(
                gostName, "GOST-2012-" + bits, "GOST-3411-2012-" + bits, "GOST3411_2012_" + bits)
            .oid(digestOid),
        // The JDK's key store drops the hyphen from a digest's name to name the MAC of a file. To
        // write one, it looks up the digest's identifier by the rest of that name.
        ServiceEntry.mac("HmacPBEStreebog" + bits, bytes, new GostPkcs12Mac(digest)),
        ServiceEntry.streebog(digest)
            .named("Streebog" + bits)
            .aliases("Streebog" + bits + ".OID." + digestOid),
        ServiceEntry.mac(hmacName, bytes, new HmacScheme(digest)).aliases(hmacAliases).oid(hmacOid),
        ServiceEntry.keyGenerator(hmacName, GENERATED_KEY_BYTES.withDefault(bytes), KeyRules.PLAIN)
            .aliases(hmacAliases)
            .oid(hmacOid));
  }
}
