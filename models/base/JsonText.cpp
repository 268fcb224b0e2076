#include "models/base/JsonText.h"

namespace countertop {

QByteArray jsonText(const QJsonObject& object, QJsonDocument::JsonFormat format)
{
    QByteArray text = QJsonDocument(object).toJson(format);
    if (!text.contains('\x7F') && !text.contains('\xC2'))
        return text;
    for (char16_t control = 0x7F; control < 0xA0; ++control)
        text.replace(QString(QChar(control)).toUtf8(), QByteArray("\\u00" + QByteArray::number(control, 16)));
    return text;
}

} // namespace countertop
