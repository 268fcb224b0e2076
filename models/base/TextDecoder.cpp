#include "models/base/TextDecoder.h"

#include <QTextCodec>

#include <uchardet.h>

namespace countertop {

QByteArray encodingOf(QByteArrayView start)
{
    // uchardet trusts UTF-8 only from the sixth character beyond ASCII on, and a log may have a single "°".
    constexpr int readings = 6;
    const qsizetype lastBreak = std::max(start.lastIndexOf('\n'), start.lastIndexOf('\r'));
    const QByteArrayView wholeLines = lastBreak < 0 ? start : start.first(lastBreak + 1);

    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), &uchardet_delete);
    for (int reading = 0; reading < readings; ++reading)
        uchardet_handle_data(detector.get(), wholeLines.data(), wholeLines.size());
    uchardet_data_end(detector.get());
    // On Windows, Qt lacks some rare code pages that a lone "µ" is taken for.
    const QByteArray name = uchardet_get_charset(detector.get());
    return name.isEmpty() || isKnownEncoding(name) ? name : "windows-1252";
}

bool isKnownEncoding(const QByteArray& name)
{
    return name == "ASCII" || QTextCodec::codecForName(name) != nullptr;
}

TextDecoder::TextDecoder(const QByteArray& encoding)
{
    if (encoding != "ASCII" && QStringConverter::encodingForName(encoding.constData()) != QStringConverter::Utf8 &&
        isKnownEncoding(encoding))
        m_decoder.reset(QTextCodec::codecForName(encoding)->makeDecoder());
}

QByteArray TextDecoder::toUtf8(QByteArrayView bytes)
{
    return m_decoder ? m_decoder->toUnicode(bytes.data(), static_cast<int>(bytes.size())).toUtf8()
                     : QByteArray::fromRawData(bytes.data(), bytes.size());
}

} // namespace countertop
