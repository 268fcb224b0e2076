#pragma once

#include <QByteArray>

#include <memory>

class QTextDecoder;

namespace countertop {

/// The name of the encoding of a text with these whole lines, as uchardet judges it.
QByteArray encodingOf(QByteArrayView start);

bool isKnownEncoding(const QByteArray& name);

/// Turns a text's bytes, in pieces of any size, into UTF-8. What is that already stays as it is, wrong bytes too, and
/// so does a text whose encoding Qt does not know.
class TextDecoder {
public:
    explicit TextDecoder(const QByteArray& encoding);

    /// It may refer to `bytes`.
    QByteArray toUtf8(QByteArrayView bytes);

private:
    /// QStringDecoder knows the older encodings only through ICU, which would double the size on Windows.
    std::shared_ptr<QTextDecoder> m_decoder;
};

} // namespace countertop
