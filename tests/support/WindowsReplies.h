#pragma once

#include <QMap>
#include <QStringList>
#include <QtEndian>

// What Windows' drivers answer, laid out from Microsoft's documentation and not from our decoders.

namespace countertop::test {

/// By the code of the request.
using Replies = QMap<quint32, QByteArray>;

inline constexpr quint32 getEmiVersion = 0x224000;
inline constexpr quint32 getEmiMetadataSize = 0x224004;
inline constexpr quint32 getEmiMetadata = 0x224008;
inline constexpr quint32 getEmiMeasurement = 0x22400C;
inline constexpr quint32 queryBatteryTag = 0x294040;
inline constexpr quint32 queryBatteryInformation = 0x294044;
inline constexpr quint32 queryBatteryStatus = 0x29404C;

template <typename Number>
QByteArray littleEndian(std::initializer_list<Number> numbers)
{
    QByteArray bytes(static_cast<qsizetype>(numbers.size() * sizeof(Number)), '\0');
    qToLittleEndian<Number>(numbers.begin(), std::ssize(numbers), bytes.data());
    return bytes;
}

/// Its size in bytes, the text, and a terminator.
inline QByteArray emiName(const QString& name)
{
    QByteArray bytes = littleEndian({static_cast<quint16>(2 * name.size() + 2)});
    for (const QChar letter : name + QChar())
        bytes += littleEndian<quint16>({letter.unicode()});
    return bytes;
}

inline Replies emiDevice(quint16 version, const QByteArray& metadata)
{
    return {{getEmiVersion, littleEndian({version})},
            {getEmiMetadataSize, littleEndian({static_cast<quint32>(metadata.size())})},
            {getEmiMetadata, metadata}};
}

inline Replies emiVersion1(const QString& name)
{
    return emiDevice(1, QByteArray(4 + 32 + 32 + 2, '\0') + emiName(name));
}

inline Replies emiVersion2(const QStringList& names, std::optional<quint16> claimedCount = {})
{
    QByteArray metadata = QByteArray(32 + 32 + 2, '\0') + littleEndian<quint16>({claimedCount.value_or(names.size())});
    for (const QString& name : names)
        metadata += littleEndian<quint32>({0}) + emiName(name);
    return emiDevice(2, metadata);
}

/// Channels that have drawn these watts for so long. A watt-hour is 3600 J.
inline QByteArray emiMeasurement(const QList<double>& watts, double secondsOfEnergy, double secondsOnClock)
{
    QByteArray bytes;
    for (const double each : watts) {
        bytes += littleEndian({static_cast<quint64>(std::llround(each * secondsOfEnergy / 3600 * 1e12)),
                               static_cast<quint64>(std::llround(secondsOnClock * 1e7))});
    }
    return bytes;
}

struct WindowsBattery {
    quint32 powerState = 2; ///< 1 on line, 2 discharging, 4 charging.
    qint32 milliwatts = 0;
    quint32 capabilities = 0x8000'0000;

    /// It holds 30 of 40 Wh, at 11.4 V.
    Replies replies() const
    {
        return {{queryBatteryTag, littleEndian<quint32>({7})},
                {queryBatteryInformation, littleEndian<quint32>({capabilities, 1, 0, 50'000, 40'000, 0, 0, 0, 99})},
                {queryBatteryStatus,
                 littleEndian<quint32>({powerState, 30'000, 11'400, static_cast<quint32>(milliwatts)})}};
    }
};

} // namespace countertop::test
