package org.blockzoo;

/**
 * Each service's type, name and aliases, under the group that wires it.
 *
 * <p>This file is written by {@code ServiceTableTest}. Do not edit it.
 */
final class ServiceTable {
  static final String LINES =
"""
# PAGES-256
Cipher PAGES-256 PAGES-
# Others of PAGES-256
KeyGenerator PAGES-256 PAGES-
AlgorithmParameters PAGES-256 PAGES-
Mac PAGES-256-CMAC PAGES--CMAC
# PAGES-256-Backward
Cipher PAGES-256-Backward
# Others of PAGES-256-Backward
KeyGenerator PAGES-256-Backward
AlgorithmParameters PAGES-256-Backward
Mac PAGES-256-Backward-CMAC
# PAGES-512
Cipher PAGES-512 PAGES--
# Others of PAGES-512
KeyGenerator PAGES-512 PAGES--
AlgorithmParameters PAGES-512 PAGES--
Mac PAGES-512-CMAC PAGES---CMAC
# PAGES-512-Backward
Cipher PAGES-512-Backward
# Others of PAGES-512-Backward
KeyGenerator PAGES-512-Backward
AlgorithmParameters PAGES-512-Backward
Mac PAGES-512-Backward-CMAC
# PAGES+512
Cipher PAGES+512 PAGES+ PAGESPlus
# Others of PAGES+512
KeyGenerator PAGES+512 PAGES+ PAGESPlus
AlgorithmParameters PAGES+512 PAGES+ PAGESPlus
Mac PAGES+512-CMAC PAGES+-CMAC PAGESPlus-CMAC
# PAGES+512-Backward
Cipher PAGES+512-Backward
# Others of PAGES+512-Backward
KeyGenerator PAGES+512-Backward
AlgorithmParameters PAGES+512-Backward
Mac PAGES+512-Backward-CMAC
# PP2-64
Cipher PP2-64 PP-2 PP2
# Others of PP2-64
KeyGenerator PP2-64 PP-2 PP2
AlgorithmParameters PP2-64 PP-2 PP2
Mac PP2-64-CMAC PP-2-CMAC PP2-CMAC
# PP2-128
Cipher PP2-128
# Others of PP2-128
KeyGenerator PP2-128
AlgorithmParameters PP2-128
Mac PP2-128-CMAC
# PP2-192
Cipher PP2-192
# Others of PP2-192
KeyGenerator PP2-192
AlgorithmParameters PP2-192
Mac PP2-192-CMAC
# PP2-256
Cipher PP2-256
# Others of PP2-256
KeyGenerator PP2-256
AlgorithmParameters PP2-256
Mac PP2-256-CMAC
# SAFER+
Cipher SAFER+ SAFERPlus
# Others of SAFER+
KeyGenerator SAFER+ SAFERPlus
AlgorithmParameters SAFER+ SAFERPlus
Mac SAFER+-CMAC SAFERPlus-CMAC
# SAFER+Unified
Cipher SAFER+Unified SAFERPlusUnified
# Others of SAFER+Unified
KeyGenerator SAFER+Unified SAFERPlusUnified
AlgorithmParameters SAFER+Unified SAFERPlusUnified
Mac SAFER+Unified-CMAC SAFERPlusUnified-CMAC
# SAFER+Mcrypt
Cipher SAFER+Mcrypt SAFERPlusMcrypt
# Others of SAFER+Mcrypt
KeyGenerator SAFER+Mcrypt SAFERPlusMcrypt
AlgorithmParameters SAFER+Mcrypt SAFERPlusMcrypt
Mac SAFER+Mcrypt-CMAC SAFERPlusMcrypt-CMAC
# Kuznyechik
Cipher Kuznyechik GOST3412-2015 Grasshopper
# Others of Kuznyechik
KeyGenerator Kuznyechik GOST3412-2015 Grasshopper 1.2.643.7.1.1.5.2.3 OID.1.2.643.7.1.1.5.2.3 1.2.643.7.1.1.5.2.1 OID.1.2.643.7.1.1.5.2.1 1.2.643.7.1.1.5.2.2 OID.1.2.643.7.1.1.5.2.2
AlgorithmParameters Kuznyechik GOST3412-2015 Grasshopper
Mac Kuznyechik-CMAC GOST3412MAC GOST3412-2015 GOST3412-2015-CMAC Grasshopper-CMAC
Cipher 1.2.643.7.1.1.5.2.3
Cipher OID.1.2.643.7.1.1.5.2.3
AlgorithmParameterGenerator 1.2.643.7.1.1.5.2.3
AlgorithmParameterGenerator OID.1.2.643.7.1.1.5.2.3
AlgorithmParameters 1.2.643.7.1.1.5.2.3
AlgorithmParameters OID.1.2.643.7.1.1.5.2.3
Cipher 1.2.643.7.1.1.5.2.1
Cipher OID.1.2.643.7.1.1.5.2.1
AlgorithmParameterGenerator 1.2.643.7.1.1.5.2.1
AlgorithmParameterGenerator OID.1.2.643.7.1.1.5.2.1
AlgorithmParameters 1.2.643.7.1.1.5.2.1
AlgorithmParameters OID.1.2.643.7.1.1.5.2.1
Cipher 1.2.643.7.1.1.5.2.2
Cipher OID.1.2.643.7.1.1.5.2.2
AlgorithmParameterGenerator 1.2.643.7.1.1.5.2.2
AlgorithmParameterGenerator OID.1.2.643.7.1.1.5.2.2
AlgorithmParameters 1.2.643.7.1.1.5.2.2
AlgorithmParameters OID.1.2.643.7.1.1.5.2.2
# Magma
Cipher Magma
# Others of Magma
KeyGenerator Magma 1.2.643.7.1.1.5.1.3 OID.1.2.643.7.1.1.5.1.3 1.2.643.7.1.1.5.1.1 OID.1.2.643.7.1.1.5.1.1 1.2.643.7.1.1.5.1.2 OID.1.2.643.7.1.1.5.1.2
AlgorithmParameters Magma
Mac Magma-CMAC
Cipher 1.2.643.7.1.1.5.1.3
Cipher OID.1.2.643.7.1.1.5.1.3
AlgorithmParameterGenerator 1.2.643.7.1.1.5.1.3
AlgorithmParameterGenerator OID.1.2.643.7.1.1.5.1.3
AlgorithmParameters 1.2.643.7.1.1.5.1.3
AlgorithmParameters OID.1.2.643.7.1.1.5.1.3
Cipher 1.2.643.7.1.1.5.1.1
Cipher OID.1.2.643.7.1.1.5.1.1
AlgorithmParameterGenerator 1.2.643.7.1.1.5.1.1
AlgorithmParameterGenerator OID.1.2.643.7.1.1.5.1.1
AlgorithmParameters 1.2.643.7.1.1.5.1.1
AlgorithmParameters OID.1.2.643.7.1.1.5.1.1
Cipher 1.2.643.7.1.1.5.1.2
Cipher OID.1.2.643.7.1.1.5.1.2
AlgorithmParameterGenerator 1.2.643.7.1.1.5.1.2
AlgorithmParameterGenerator OID.1.2.643.7.1.1.5.1.2
AlgorithmParameters 1.2.643.7.1.1.5.1.2
AlgorithmParameters OID.1.2.643.7.1.1.5.1.2
# GOST28147
Cipher GOST28147 GOST-28147 GOST
# Others of GOST28147
KeyGenerator GOST28147 GOST-28147 GOST 1.2.643.2.2.21 OID.1.2.643.2.2.21
AlgorithmParameters GOST28147 GOST-28147 GOST
Mac GOST28147-CMAC GOST-28147-CMAC GOST-CMAC
Cipher 1.2.643.2.2.21
Cipher OID.1.2.643.2.2.21
AlgorithmParameterGenerator 1.2.643.2.2.21
AlgorithmParameterGenerator OID.1.2.643.2.2.21
AlgorithmParameters 1.2.643.2.2.21
AlgorithmParameters OID.1.2.643.2.2.21
AlgorithmParameterGenerator GOST28147 GOST-28147 GOST
# GOST28147-CryptoPro-A
Cipher GOST28147-CryptoPro-A
# Others of GOST28147-CryptoPro-A
KeyGenerator GOST28147-CryptoPro-A
AlgorithmParameters GOST28147-CryptoPro-A
Mac GOST28147-CryptoPro-A-CMAC
# GOST28147-CryptoPro-B
Cipher GOST28147-CryptoPro-B
# Others of GOST28147-CryptoPro-B
KeyGenerator GOST28147-CryptoPro-B
AlgorithmParameters GOST28147-CryptoPro-B
Mac GOST28147-CryptoPro-B-CMAC
# GOST28147-CryptoPro-C
Cipher GOST28147-CryptoPro-C
# Others of GOST28147-CryptoPro-C
KeyGenerator GOST28147-CryptoPro-C
AlgorithmParameters GOST28147-CryptoPro-C
Mac GOST28147-CryptoPro-C-CMAC
# GOST28147-CryptoPro-D
Cipher GOST28147-CryptoPro-D
# Others of GOST28147-CryptoPro-D
KeyGenerator GOST28147-CryptoPro-D
AlgorithmParameters GOST28147-CryptoPro-D
Mac GOST28147-CryptoPro-D-CMAC
# GOST28147-Z
Cipher GOST28147-Z
# Others of GOST28147-Z
KeyGenerator GOST28147-Z
AlgorithmParameters GOST28147-Z
Mac GOST28147-Z-CMAC
# RC6
Cipher RC6
# Others of RC6
KeyGenerator RC6
AlgorithmParameters RC6
Mac RC6-CMAC
# RC6-16
Cipher RC6-16
# Others of RC6-16
KeyGenerator RC6-16
AlgorithmParameters RC6-16
Mac RC6-16-CMAC
# RC6-64
Cipher RC6-64
# Others of RC6-64
KeyGenerator RC6-64
AlgorithmParameters RC6-64
Mac RC6-64-CMAC
# IDEA
Cipher IDEA
# Others of IDEA
KeyGenerator IDEA 1.3.6.1.4.1.188.7.1.1.2 OID.1.3.6.1.4.1.188.7.1.1.2
AlgorithmParameters IDEA
Mac IDEA-CMAC
Cipher 1.3.6.1.4.1.188.7.1.1.2
Cipher OID.1.3.6.1.4.1.188.7.1.1.2
AlgorithmParameterGenerator 1.3.6.1.4.1.188.7.1.1.2
AlgorithmParameterGenerator OID.1.3.6.1.4.1.188.7.1.1.2
AlgorithmParameters 1.3.6.1.4.1.188.7.1.1.2
AlgorithmParameters OID.1.3.6.1.4.1.188.7.1.1.2
AlgorithmParameterGenerator IDEA
# CAST5
Cipher CAST5 CAST-128 CAST128
# Others of CAST5
KeyGenerator CAST5 CAST-128 CAST128 1.2.840.113533.7.66.10 OID.1.2.840.113533.7.66.10
AlgorithmParameters CAST5 CAST-128 CAST128
Mac CAST5-CMAC CAST-128-CMAC CAST128-CMAC
Cipher 1.2.840.113533.7.66.10
Cipher OID.1.2.840.113533.7.66.10
AlgorithmParameterGenerator 1.2.840.113533.7.66.10
AlgorithmParameterGenerator OID.1.2.840.113533.7.66.10
AlgorithmParameters 1.2.840.113533.7.66.10
AlgorithmParameters OID.1.2.840.113533.7.66.10
AlgorithmParameterGenerator CAST5 CAST-128 CAST128
# Blowfish
Cipher Blowfish
# Others of Blowfish
KeyGenerator Blowfish 1.3.6.1.4.1.3029.1.2 OID.1.3.6.1.4.1.3029.1.2 1.3.6.1.4.1.3029.1.1.2 OID.1.3.6.1.4.1.3029.1.1.2
AlgorithmParameters Blowfish
Mac Blowfish-CMAC BLOWFISHCMAC
Cipher 1.3.6.1.4.1.3029.1.2
Cipher OID.1.3.6.1.4.1.3029.1.2
AlgorithmParameterGenerator 1.3.6.1.4.1.3029.1.2
AlgorithmParameterGenerator OID.1.3.6.1.4.1.3029.1.2
AlgorithmParameters 1.3.6.1.4.1.3029.1.2
AlgorithmParameters OID.1.3.6.1.4.1.3029.1.2
Cipher 1.3.6.1.4.1.3029.1.1.2
Cipher OID.1.3.6.1.4.1.3029.1.1.2
AlgorithmParameterGenerator 1.3.6.1.4.1.3029.1.1.2
AlgorithmParameterGenerator OID.1.3.6.1.4.1.3029.1.1.2
AlgorithmParameters 1.3.6.1.4.1.3029.1.1.2
AlgorithmParameters OID.1.3.6.1.4.1.3029.1.1.2
AlgorithmParameterGenerator Blowfish
# Blowfish-LE
Cipher Blowfish-LE Blowfish-compat
# Others of Blowfish-LE
KeyGenerator Blowfish-LE Blowfish-compat
AlgorithmParameters Blowfish-LE Blowfish-compat
Mac Blowfish-LE-CMAC Blowfish-compat-CMAC
# DESede
Cipher DESede TripleDES TDEA 3DES
# Others of DESede
KeyGenerator DESede TripleDES TDEA 3DES 1.2.840.113549.3.7 OID.1.2.840.113549.3.7
AlgorithmParameters DESede TripleDES TDEA 3DES
Mac DESede-CMAC DESEDECMAC TripleDES-CMAC TDEA-CMAC 3DES-CMAC
Cipher 1.2.840.113549.3.7
Cipher OID.1.2.840.113549.3.7
AlgorithmParameterGenerator 1.2.840.113549.3.7
AlgorithmParameterGenerator OID.1.2.840.113549.3.7
AlgorithmParameters 1.2.840.113549.3.7
AlgorithmParameters OID.1.2.840.113549.3.7
AlgorithmParameterGenerator DESede TripleDES TDEA 3DES
# DES
Cipher DES
# Others of DES
KeyGenerator DES 1.3.14.3.2.7 OID.1.3.14.3.2.7
AlgorithmParameters DES
Mac DES-CMAC DESCMAC
Cipher 1.3.14.3.2.7
Cipher OID.1.3.14.3.2.7
AlgorithmParameterGenerator 1.3.14.3.2.7
AlgorithmParameterGenerator OID.1.3.14.3.2.7
AlgorithmParameters 1.3.14.3.2.7
AlgorithmParameters OID.1.3.14.3.2.7
AlgorithmParameterGenerator DES
# DES keys
Cipher DESedeWrap DESedeRFC3217Wrap TDEAWrap 1.2.840.113549.1.9.16.3.6 OID.1.2.840.113549.1.9.16.3.6
KeyGenerator DESedeWrap
SecretKeyFactory DES 1.3.14.3.2.7 OID.1.3.14.3.2.7
SecretKeyFactory DESede TripleDES TDEA 3DES 1.2.840.113549.3.7 OID.1.2.840.113549.3.7 1.3.14.3.2.17 OID.1.3.14.3.2.17
# Block MACs
Mac DESMAC DES
Mac DESMAC/CFB8 DES/CFB8
Mac DESEDEMAC DESEDE
Mac DESEDEMAC/CFB8 DESEDE/CFB8
Mac IDEAMAC IDEA
Mac IDEAMAC/CFB8 IDEA/CFB8
Mac DESMAC64 DES64
Mac DESMAC64WITHISO7816-4PADDING DES64WITHISO7816-4PADDING DESISO9797ALG1MACWITHISO7816-4PADDING DESISO9797ALG1WITHISO7816-4PADDING
Mac DESEDEMAC64 DESEDE64
Mac DESEDEMAC64WITHISO7816-4PADDING DESEDE64WITHISO7816-4PADDING DESEDEISO9797ALG1MACWITHISO7816-4PADDING DESEDEISO9797ALG1WITHISO7816-4PADDING
Mac ISO9797ALG3MAC ISO9797ALG3 DESWITHISO9797 DESISO9797MAC
Mac ISO9797ALG3MACWITHISO7816-4PADDING ISO9797ALG3WITHISO7816-4PADDING
# Streebog
MessageDigest Streebog-256 GOST3411-2012-256 GOST-2012-256 GOST-3411-2012-256 GOST3411_2012_256 1.2.643.7.1.1.2.2 OID.1.2.643.7.1.1.2.2
Mac HmacPBEStreebog256
MessageDigest Streebog256 Streebog256.OID.1.2.643.7.1.1.2.2
Mac HmacStreebog-256 HMACGOST3411-2012-256 HMAC-GOST3411-2012-256 HMAC/GOST3411-2012-256 HMAC_GOSTR3411_2012_256 1.2.643.7.1.1.4.1 OID.1.2.643.7.1.1.4.1
KeyGenerator HmacStreebog-256 HMACGOST3411-2012-256 HMAC-GOST3411-2012-256 HMAC/GOST3411-2012-256 HMAC_GOSTR3411_2012_256 1.2.643.7.1.1.4.1 OID.1.2.643.7.1.1.4.1
MessageDigest Streebog-512 GOST3411-2012-512 GOST-2012-512 GOST-3411-2012-512 GOST3411_2012_512 1.2.643.7.1.1.2.3 OID.1.2.643.7.1.1.2.3
Mac HmacPBEStreebog512
MessageDigest Streebog512 Streebog512.OID.1.2.643.7.1.1.2.3
Mac HmacStreebog-512 HMACGOST3411-2012-512 HMAC-GOST3411-2012-512 HMAC/GOST3411-2012-512 HMAC_GOSTR3411_2012_512 1.2.643.7.1.1.4.2 OID.1.2.643.7.1.1.4.2
KeyGenerator HmacStreebog-512 HMACGOST3411-2012-512 HMAC-GOST3411-2012-512 HMAC/GOST3411-2012-512 HMAC_GOSTR3411_2012_512 1.2.643.7.1.1.4.2 OID.1.2.643.7.1.1.4.2
# GOST wraps
Cipher Kuznyechik-KExp15 1.2.643.7.1.1.7.2.1 OID.1.2.643.7.1.1.7.2.1
Cipher Magma-KExp15 1.2.643.7.1.1.7.1.1 OID.1.2.643.7.1.1.7.1.1
Mac GOST28147MAC GOST28147
Mac GOST28147-CryptoPro-A-MAC
Mac GOST28147-CryptoPro-B-MAC
Mac GOST28147-CryptoPro-C-MAC
Mac GOST28147-CryptoPro-D-MAC
Mac GOST28147-Z-MAC
# KDFs
SecretKeyFactory PBKDF2WithHmacStreebog-256
SecretKeyFactory PBKDF2WithHmacStreebog-512
SecretKeyFactory PBKDF2WithHmacSHA1
SecretKeyFactory PBKDF2WithHmacSHA224
SecretKeyFactory PBKDF2WithHmacSHA256
SecretKeyFactory PBKDF2WithHmacSHA384
SecretKeyFactory PBKDF2WithHmacSHA512
SecretKeyFactory 1.2.840.113549.1.5.12
SecretKeyFactory OID.1.2.840.113549.1.5.12
SecretKeyFactory PBKDF2with8BIT PBKDF2withASCII PBKDF2WithHmacSHA1And8BIT
SecretKeyFactory PBKDF-OpenSSL
# PBES1
Cipher PBEWithMD5AndDES 1.2.840.113549.1.5.3 OID.1.2.840.113549.1.5.3
AlgorithmParameters PBEWithMD5AndDES 1.2.840.113549.1.5.3 OID.1.2.840.113549.1.5.3
SecretKeyFactory PBEWithMD5AndDES 1.2.840.113549.1.5.3 OID.1.2.840.113549.1.5.3
Cipher PBEWithMD5AndTripleDES
AlgorithmParameters PBEWithMD5AndTripleDES
SecretKeyFactory PBEWithMD5AndTripleDES
Cipher PBEWithSHA1AndDESede 1.2.840.113549.1.12.1.3 OID.1.2.840.113549.1.12.1.3
AlgorithmParameters PBEWithSHA1AndDESede 1.2.840.113549.1.12.1.3 OID.1.2.840.113549.1.12.1.3
SecretKeyFactory PBEWithSHA1AndDESede 1.2.840.113549.1.12.1.3 OID.1.2.840.113549.1.12.1.3
Cipher PBEWithMD5AndDES-CBC
AlgorithmParameters PBEWithMD5AndDES-CBC PBEWithMD5AndDES-CBC.OID.1.2.840.113549.1.5.3
SecretKeyFactory PBEWithMD5AndDES-CBC
Cipher PBEWithSHA1AndDES 1.2.840.113549.1.5.10 OID.1.2.840.113549.1.5.10
AlgorithmParameters PBEWithSHA1AndDES PBEWithSHA1AndDES-CBC 1.2.840.113549.1.5.10 OID.1.2.840.113549.1.5.10
SecretKeyFactory PBEWithSHA1AndDES PBEWithSHA1AndDES-CBC 1.2.840.113549.1.5.10 OID.1.2.840.113549.1.5.10
Cipher PBEWithSHA1AndDES-CBC
Cipher PBEWithSHAAnd3-KeyTripleDES-CBC
AlgorithmParameters PBEWithSHAAnd3-KeyTripleDES-CBC PBEWithSHAAnd3-KeyTripleDES-CBC.OID.1.2.840.113549.1.12.1.3 PBEWithSHAAnd3-KeyTripleDES PBEWithSHAAnd3KeyTripleDES PBEWithSHAAndDES3Key-CBC PBEWithSHAAnd3-KeyDESede-CBC PBEWithSHA1And3-KeyTripleDES-CBC PBEWithSHA1And3-KeyDESede-CBC PBEWithSHA1AndDESede-CBC
SecretKeyFactory PBEWithSHAAnd3-KeyTripleDES-CBC PBEWithSHAAnd3-KeyTripleDES PBEWithSHAAnd3KeyTripleDES PBEWithSHAAndDES3Key-CBC PBEWithSHAAnd3-KeyDESede-CBC PBEWithSHA1And3-KeyTripleDES-CBC PBEWithSHA1And3-KeyDESede-CBC PBEWithSHA1AndDESede-CBC
Cipher PBEWithSHAAnd3-KeyTripleDES
Cipher PBEWithSHAAnd3KeyTripleDES
Cipher PBEWithSHAAndDES3Key-CBC
Cipher PBEWithSHAAnd3-KeyDESede-CBC
Cipher PBEWithSHA1And3-KeyTripleDES-CBC
Cipher PBEWithSHA1And3-KeyDESede-CBC
Cipher PBEWithSHA1AndDESede-CBC
Cipher PBEWithSHAAnd2-KeyTripleDES-CBC 1.2.840.113549.1.12.1.4 OID.1.2.840.113549.1.12.1.4
AlgorithmParameters PBEWithSHAAnd2-KeyTripleDES-CBC PBEWithSHAAnd2-KeyTripleDES PBEWithSHAAndDES2Key-CBC PBEWithSHAAnd2-KeyDESede-CBC PBEWithSHA1And2-KeyTripleDES-CBC PBEWithSHA1And2-KeyDESede-CBC 1.2.840.113549.1.12.1.4 OID.1.2.840.113549.1.12.1.4
SecretKeyFactory PBEWithSHAAnd2-KeyTripleDES-CBC PBEWithSHAAnd2-KeyTripleDES PBEWithSHAAndDES2Key-CBC PBEWithSHAAnd2-KeyDESede-CBC PBEWithSHA1And2-KeyTripleDES-CBC PBEWithSHA1And2-KeyDESede-CBC 1.2.840.113549.1.12.1.4 OID.1.2.840.113549.1.12.1.4
Cipher PBEWithSHAAnd2-KeyTripleDES
Cipher PBEWithSHAAndDES2Key-CBC
Cipher PBEWithSHAAnd2-KeyDESede-CBC
Cipher PBEWithSHA1And2-KeyTripleDES-CBC
Cipher PBEWithSHA1And2-KeyDESede-CBC
Cipher PBEWithSHAAndIDEA-CBC
AlgorithmParameters PBEWithSHAAndIDEA-CBC PBEWithSHAAndIDEA
SecretKeyFactory PBEWithSHAAndIDEA-CBC PBEWithSHAAndIDEA
Cipher PBEWithSHAAndIDEA
# PBES2
Cipher PBES2 1.2.840.113549.1.5.13 OID.1.2.840.113549.1.5.13
SecretKeyFactory PBES2 1.2.840.113549.1.5.13 OID.1.2.840.113549.1.5.13
AlgorithmParameters PBES2 1.2.840.113549.1.5.13 OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA1AndDES
SecretKeyFactory PBEWithHmacSHA1AndDES
AlgorithmParameters PBEWithHmacSHA1AndDES PBEWithHmacSHA1AndDES.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA224AndDES
SecretKeyFactory PBEWithHmacSHA224AndDES
AlgorithmParameters PBEWithHmacSHA224AndDES PBEWithHmacSHA224AndDES.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA256AndDES
SecretKeyFactory PBEWithHmacSHA256AndDES
AlgorithmParameters PBEWithHmacSHA256AndDES PBEWithHmacSHA256AndDES.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA384AndDES
SecretKeyFactory PBEWithHmacSHA384AndDES
AlgorithmParameters PBEWithHmacSHA384AndDES PBEWithHmacSHA384AndDES.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512AndDES
SecretKeyFactory PBEWithHmacSHA512AndDES
AlgorithmParameters PBEWithHmacSHA512AndDES PBEWithHmacSHA512AndDES.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_224AndDES
SecretKeyFactory PBEWithHmacSHA512_224AndDES
AlgorithmParameters PBEWithHmacSHA512_224AndDES PBEWithHmacSHA512_224AndDES.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_256AndDES
SecretKeyFactory PBEWithHmacSHA512_256AndDES
AlgorithmParameters PBEWithHmacSHA512_256AndDES PBEWithHmacSHA512_256AndDES.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-256AndDES
SecretKeyFactory PBEWithHmacStreebog-256AndDES
AlgorithmParameters PBEWithHmacStreebog-256AndDES PBEWithHmacStreebog-256AndDES.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-512AndDES
SecretKeyFactory PBEWithHmacStreebog-512AndDES
AlgorithmParameters PBEWithHmacStreebog-512AndDES PBEWithHmacStreebog-512AndDES.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA1AndDESede
SecretKeyFactory PBEWithHmacSHA1AndDESede
AlgorithmParameters PBEWithHmacSHA1AndDESede PBEWithHmacSHA1AndDESede.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA224AndDESede
SecretKeyFactory PBEWithHmacSHA224AndDESede
AlgorithmParameters PBEWithHmacSHA224AndDESede PBEWithHmacSHA224AndDESede.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA256AndDESede
SecretKeyFactory PBEWithHmacSHA256AndDESede
AlgorithmParameters PBEWithHmacSHA256AndDESede PBEWithHmacSHA256AndDESede.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA384AndDESede
SecretKeyFactory PBEWithHmacSHA384AndDESede
AlgorithmParameters PBEWithHmacSHA384AndDESede PBEWithHmacSHA384AndDESede.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512AndDESede
SecretKeyFactory PBEWithHmacSHA512AndDESede
AlgorithmParameters PBEWithHmacSHA512AndDESede PBEWithHmacSHA512AndDESede.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_224AndDESede
SecretKeyFactory PBEWithHmacSHA512_224AndDESede
AlgorithmParameters PBEWithHmacSHA512_224AndDESede PBEWithHmacSHA512_224AndDESede.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_256AndDESede
SecretKeyFactory PBEWithHmacSHA512_256AndDESede
AlgorithmParameters PBEWithHmacSHA512_256AndDESede PBEWithHmacSHA512_256AndDESede.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-256AndDESede
SecretKeyFactory PBEWithHmacStreebog-256AndDESede
AlgorithmParameters PBEWithHmacStreebog-256AndDESede PBEWithHmacStreebog-256AndDESede.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-512AndDESede
SecretKeyFactory PBEWithHmacStreebog-512AndDESede
AlgorithmParameters PBEWithHmacStreebog-512AndDESede PBEWithHmacStreebog-512AndDESede.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA1AndBlowfish
SecretKeyFactory PBEWithHmacSHA1AndBlowfish
AlgorithmParameters PBEWithHmacSHA1AndBlowfish PBEWithHmacSHA1AndBlowfish.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA224AndBlowfish
SecretKeyFactory PBEWithHmacSHA224AndBlowfish
AlgorithmParameters PBEWithHmacSHA224AndBlowfish PBEWithHmacSHA224AndBlowfish.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA256AndBlowfish
SecretKeyFactory PBEWithHmacSHA256AndBlowfish
AlgorithmParameters PBEWithHmacSHA256AndBlowfish PBEWithHmacSHA256AndBlowfish.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA384AndBlowfish
SecretKeyFactory PBEWithHmacSHA384AndBlowfish
AlgorithmParameters PBEWithHmacSHA384AndBlowfish PBEWithHmacSHA384AndBlowfish.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512AndBlowfish
SecretKeyFactory PBEWithHmacSHA512AndBlowfish
AlgorithmParameters PBEWithHmacSHA512AndBlowfish PBEWithHmacSHA512AndBlowfish.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_224AndBlowfish
SecretKeyFactory PBEWithHmacSHA512_224AndBlowfish
AlgorithmParameters PBEWithHmacSHA512_224AndBlowfish PBEWithHmacSHA512_224AndBlowfish.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_256AndBlowfish
SecretKeyFactory PBEWithHmacSHA512_256AndBlowfish
AlgorithmParameters PBEWithHmacSHA512_256AndBlowfish PBEWithHmacSHA512_256AndBlowfish.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-256AndBlowfish
SecretKeyFactory PBEWithHmacStreebog-256AndBlowfish
AlgorithmParameters PBEWithHmacStreebog-256AndBlowfish PBEWithHmacStreebog-256AndBlowfish.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-512AndBlowfish
SecretKeyFactory PBEWithHmacStreebog-512AndBlowfish
AlgorithmParameters PBEWithHmacStreebog-512AndBlowfish PBEWithHmacStreebog-512AndBlowfish.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA1AndCAST5
SecretKeyFactory PBEWithHmacSHA1AndCAST5
AlgorithmParameters PBEWithHmacSHA1AndCAST5 PBEWithHmacSHA1AndCAST5.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA224AndCAST5
SecretKeyFactory PBEWithHmacSHA224AndCAST5
AlgorithmParameters PBEWithHmacSHA224AndCAST5 PBEWithHmacSHA224AndCAST5.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA256AndCAST5
SecretKeyFactory PBEWithHmacSHA256AndCAST5
AlgorithmParameters PBEWithHmacSHA256AndCAST5 PBEWithHmacSHA256AndCAST5.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA384AndCAST5
SecretKeyFactory PBEWithHmacSHA384AndCAST5
AlgorithmParameters PBEWithHmacSHA384AndCAST5 PBEWithHmacSHA384AndCAST5.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512AndCAST5
SecretKeyFactory PBEWithHmacSHA512AndCAST5
AlgorithmParameters PBEWithHmacSHA512AndCAST5 PBEWithHmacSHA512AndCAST5.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_224AndCAST5
SecretKeyFactory PBEWithHmacSHA512_224AndCAST5
AlgorithmParameters PBEWithHmacSHA512_224AndCAST5 PBEWithHmacSHA512_224AndCAST5.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_256AndCAST5
SecretKeyFactory PBEWithHmacSHA512_256AndCAST5
AlgorithmParameters PBEWithHmacSHA512_256AndCAST5 PBEWithHmacSHA512_256AndCAST5.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-256AndCAST5
SecretKeyFactory PBEWithHmacStreebog-256AndCAST5
AlgorithmParameters PBEWithHmacStreebog-256AndCAST5 PBEWithHmacStreebog-256AndCAST5.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-512AndCAST5
SecretKeyFactory PBEWithHmacStreebog-512AndCAST5
AlgorithmParameters PBEWithHmacStreebog-512AndCAST5 PBEWithHmacStreebog-512AndCAST5.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA1AndIDEA
SecretKeyFactory PBEWithHmacSHA1AndIDEA
AlgorithmParameters PBEWithHmacSHA1AndIDEA PBEWithHmacSHA1AndIDEA.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA224AndIDEA
SecretKeyFactory PBEWithHmacSHA224AndIDEA
AlgorithmParameters PBEWithHmacSHA224AndIDEA PBEWithHmacSHA224AndIDEA.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA256AndIDEA
SecretKeyFactory PBEWithHmacSHA256AndIDEA
AlgorithmParameters PBEWithHmacSHA256AndIDEA PBEWithHmacSHA256AndIDEA.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA384AndIDEA
SecretKeyFactory PBEWithHmacSHA384AndIDEA
AlgorithmParameters PBEWithHmacSHA384AndIDEA PBEWithHmacSHA384AndIDEA.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512AndIDEA
SecretKeyFactory PBEWithHmacSHA512AndIDEA
AlgorithmParameters PBEWithHmacSHA512AndIDEA PBEWithHmacSHA512AndIDEA.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_224AndIDEA
SecretKeyFactory PBEWithHmacSHA512_224AndIDEA
AlgorithmParameters PBEWithHmacSHA512_224AndIDEA PBEWithHmacSHA512_224AndIDEA.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_256AndIDEA
SecretKeyFactory PBEWithHmacSHA512_256AndIDEA
AlgorithmParameters PBEWithHmacSHA512_256AndIDEA PBEWithHmacSHA512_256AndIDEA.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-256AndIDEA
SecretKeyFactory PBEWithHmacStreebog-256AndIDEA
AlgorithmParameters PBEWithHmacStreebog-256AndIDEA PBEWithHmacStreebog-256AndIDEA.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-512AndIDEA
SecretKeyFactory PBEWithHmacStreebog-512AndIDEA
AlgorithmParameters PBEWithHmacStreebog-512AndIDEA PBEWithHmacStreebog-512AndIDEA.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA1AndKuznyechik
SecretKeyFactory PBEWithHmacSHA1AndKuznyechik
AlgorithmParameters PBEWithHmacSHA1AndKuznyechik PBEWithHmacSHA1AndKuznyechik.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA224AndKuznyechik
SecretKeyFactory PBEWithHmacSHA224AndKuznyechik
AlgorithmParameters PBEWithHmacSHA224AndKuznyechik PBEWithHmacSHA224AndKuznyechik.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA256AndKuznyechik
SecretKeyFactory PBEWithHmacSHA256AndKuznyechik
AlgorithmParameters PBEWithHmacSHA256AndKuznyechik PBEWithHmacSHA256AndKuznyechik.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA384AndKuznyechik
SecretKeyFactory PBEWithHmacSHA384AndKuznyechik
AlgorithmParameters PBEWithHmacSHA384AndKuznyechik PBEWithHmacSHA384AndKuznyechik.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512AndKuznyechik
SecretKeyFactory PBEWithHmacSHA512AndKuznyechik
AlgorithmParameters PBEWithHmacSHA512AndKuznyechik PBEWithHmacSHA512AndKuznyechik.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_224AndKuznyechik
SecretKeyFactory PBEWithHmacSHA512_224AndKuznyechik
AlgorithmParameters PBEWithHmacSHA512_224AndKuznyechik PBEWithHmacSHA512_224AndKuznyechik.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_256AndKuznyechik
SecretKeyFactory PBEWithHmacSHA512_256AndKuznyechik
AlgorithmParameters PBEWithHmacSHA512_256AndKuznyechik PBEWithHmacSHA512_256AndKuznyechik.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-256AndKuznyechik
SecretKeyFactory PBEWithHmacStreebog-256AndKuznyechik
AlgorithmParameters PBEWithHmacStreebog-256AndKuznyechik PBEWithHmacStreebog-256AndKuznyechik.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-512AndKuznyechik
SecretKeyFactory PBEWithHmacStreebog-512AndKuznyechik
AlgorithmParameters PBEWithHmacStreebog-512AndKuznyechik PBEWithHmacStreebog-512AndKuznyechik.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA1AndKuznyechik-OMAC
SecretKeyFactory PBEWithHmacSHA1AndKuznyechik-OMAC
AlgorithmParameters PBEWithHmacSHA1AndKuznyechik-OMAC PBEWithHmacSHA1AndKuznyechik-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA224AndKuznyechik-OMAC
SecretKeyFactory PBEWithHmacSHA224AndKuznyechik-OMAC
AlgorithmParameters PBEWithHmacSHA224AndKuznyechik-OMAC PBEWithHmacSHA224AndKuznyechik-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA256AndKuznyechik-OMAC
SecretKeyFactory PBEWithHmacSHA256AndKuznyechik-OMAC
AlgorithmParameters PBEWithHmacSHA256AndKuznyechik-OMAC PBEWithHmacSHA256AndKuznyechik-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA384AndKuznyechik-OMAC
SecretKeyFactory PBEWithHmacSHA384AndKuznyechik-OMAC
AlgorithmParameters PBEWithHmacSHA384AndKuznyechik-OMAC PBEWithHmacSHA384AndKuznyechik-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512AndKuznyechik-OMAC
SecretKeyFactory PBEWithHmacSHA512AndKuznyechik-OMAC
AlgorithmParameters PBEWithHmacSHA512AndKuznyechik-OMAC PBEWithHmacSHA512AndKuznyechik-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_224AndKuznyechik-OMAC
SecretKeyFactory PBEWithHmacSHA512_224AndKuznyechik-OMAC
AlgorithmParameters PBEWithHmacSHA512_224AndKuznyechik-OMAC PBEWithHmacSHA512_224AndKuznyechik-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_256AndKuznyechik-OMAC
SecretKeyFactory PBEWithHmacSHA512_256AndKuznyechik-OMAC
AlgorithmParameters PBEWithHmacSHA512_256AndKuznyechik-OMAC PBEWithHmacSHA512_256AndKuznyechik-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-256AndKuznyechik-OMAC
SecretKeyFactory PBEWithHmacStreebog-256AndKuznyechik-OMAC
AlgorithmParameters PBEWithHmacStreebog-256AndKuznyechik-OMAC PBEWithHmacStreebog-256AndKuznyechik-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-512AndKuznyechik-OMAC
SecretKeyFactory PBEWithHmacStreebog-512AndKuznyechik-OMAC
AlgorithmParameters PBEWithHmacStreebog-512AndKuznyechik-OMAC PBEWithHmacStreebog-512AndKuznyechik-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA1AndMagma
SecretKeyFactory PBEWithHmacSHA1AndMagma
AlgorithmParameters PBEWithHmacSHA1AndMagma PBEWithHmacSHA1AndMagma.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA224AndMagma
SecretKeyFactory PBEWithHmacSHA224AndMagma
AlgorithmParameters PBEWithHmacSHA224AndMagma PBEWithHmacSHA224AndMagma.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA256AndMagma
SecretKeyFactory PBEWithHmacSHA256AndMagma
AlgorithmParameters PBEWithHmacSHA256AndMagma PBEWithHmacSHA256AndMagma.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA384AndMagma
SecretKeyFactory PBEWithHmacSHA384AndMagma
AlgorithmParameters PBEWithHmacSHA384AndMagma PBEWithHmacSHA384AndMagma.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512AndMagma
SecretKeyFactory PBEWithHmacSHA512AndMagma
AlgorithmParameters PBEWithHmacSHA512AndMagma PBEWithHmacSHA512AndMagma.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_224AndMagma
SecretKeyFactory PBEWithHmacSHA512_224AndMagma
AlgorithmParameters PBEWithHmacSHA512_224AndMagma PBEWithHmacSHA512_224AndMagma.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_256AndMagma
SecretKeyFactory PBEWithHmacSHA512_256AndMagma
AlgorithmParameters PBEWithHmacSHA512_256AndMagma PBEWithHmacSHA512_256AndMagma.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-256AndMagma
SecretKeyFactory PBEWithHmacStreebog-256AndMagma
AlgorithmParameters PBEWithHmacStreebog-256AndMagma PBEWithHmacStreebog-256AndMagma.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-512AndMagma
SecretKeyFactory PBEWithHmacStreebog-512AndMagma
AlgorithmParameters PBEWithHmacStreebog-512AndMagma PBEWithHmacStreebog-512AndMagma.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA1AndMagma-OMAC
SecretKeyFactory PBEWithHmacSHA1AndMagma-OMAC
AlgorithmParameters PBEWithHmacSHA1AndMagma-OMAC PBEWithHmacSHA1AndMagma-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA224AndMagma-OMAC
SecretKeyFactory PBEWithHmacSHA224AndMagma-OMAC
AlgorithmParameters PBEWithHmacSHA224AndMagma-OMAC PBEWithHmacSHA224AndMagma-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA256AndMagma-OMAC
SecretKeyFactory PBEWithHmacSHA256AndMagma-OMAC
AlgorithmParameters PBEWithHmacSHA256AndMagma-OMAC PBEWithHmacSHA256AndMagma-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA384AndMagma-OMAC
SecretKeyFactory PBEWithHmacSHA384AndMagma-OMAC
AlgorithmParameters PBEWithHmacSHA384AndMagma-OMAC PBEWithHmacSHA384AndMagma-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512AndMagma-OMAC
SecretKeyFactory PBEWithHmacSHA512AndMagma-OMAC
AlgorithmParameters PBEWithHmacSHA512AndMagma-OMAC PBEWithHmacSHA512AndMagma-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_224AndMagma-OMAC
SecretKeyFactory PBEWithHmacSHA512_224AndMagma-OMAC
AlgorithmParameters PBEWithHmacSHA512_224AndMagma-OMAC PBEWithHmacSHA512_224AndMagma-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_256AndMagma-OMAC
SecretKeyFactory PBEWithHmacSHA512_256AndMagma-OMAC
AlgorithmParameters PBEWithHmacSHA512_256AndMagma-OMAC PBEWithHmacSHA512_256AndMagma-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-256AndMagma-OMAC
SecretKeyFactory PBEWithHmacStreebog-256AndMagma-OMAC
AlgorithmParameters PBEWithHmacStreebog-256AndMagma-OMAC PBEWithHmacStreebog-256AndMagma-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-512AndMagma-OMAC
SecretKeyFactory PBEWithHmacStreebog-512AndMagma-OMAC
AlgorithmParameters PBEWithHmacStreebog-512AndMagma-OMAC PBEWithHmacStreebog-512AndMagma-OMAC.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA1AndGOST28147
SecretKeyFactory PBEWithHmacSHA1AndGOST28147
AlgorithmParameters PBEWithHmacSHA1AndGOST28147 PBEWithHmacSHA1AndGOST28147.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA224AndGOST28147
SecretKeyFactory PBEWithHmacSHA224AndGOST28147
AlgorithmParameters PBEWithHmacSHA224AndGOST28147 PBEWithHmacSHA224AndGOST28147.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA256AndGOST28147
SecretKeyFactory PBEWithHmacSHA256AndGOST28147
AlgorithmParameters PBEWithHmacSHA256AndGOST28147 PBEWithHmacSHA256AndGOST28147.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA384AndGOST28147
SecretKeyFactory PBEWithHmacSHA384AndGOST28147
AlgorithmParameters PBEWithHmacSHA384AndGOST28147 PBEWithHmacSHA384AndGOST28147.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512AndGOST28147
SecretKeyFactory PBEWithHmacSHA512AndGOST28147
AlgorithmParameters PBEWithHmacSHA512AndGOST28147 PBEWithHmacSHA512AndGOST28147.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_224AndGOST28147
SecretKeyFactory PBEWithHmacSHA512_224AndGOST28147
AlgorithmParameters PBEWithHmacSHA512_224AndGOST28147 PBEWithHmacSHA512_224AndGOST28147.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacSHA512_256AndGOST28147
SecretKeyFactory PBEWithHmacSHA512_256AndGOST28147
AlgorithmParameters PBEWithHmacSHA512_256AndGOST28147 PBEWithHmacSHA512_256AndGOST28147.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-256AndGOST28147
SecretKeyFactory PBEWithHmacStreebog-256AndGOST28147
AlgorithmParameters PBEWithHmacStreebog-256AndGOST28147 PBEWithHmacStreebog-256AndGOST28147.OID.1.2.840.113549.1.5.13
Cipher PBEWithHmacStreebog-512AndGOST28147
SecretKeyFactory PBEWithHmacStreebog-512AndGOST28147
AlgorithmParameters PBEWithHmacStreebog-512AndGOST28147 PBEWithHmacStreebog-512AndGOST28147.OID.1.2.840.113549.1.5.13
# KDF_TREE
SecretKeyFactory KDF_TREE KDF_TREE_GOSTR3411_2012_256
""";

  private ServiceTable() {}
}
