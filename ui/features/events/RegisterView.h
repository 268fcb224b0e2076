#pragma once

#include "acquisition/core/EventLibrary.h"

#include <QWidget>

namespace countertop {

/// Draws registers bit by bit, with each field's name under its bits.
class RegisterView : public QWidget {
    Q_OBJECT

public:
    explicit RegisterView(QWidget* parent = nullptr);

    void setRegisters(std::vector<RegisterImage> registers);
    const std::vector<RegisterImage>& registers() const { return m_registers; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static QString describe(const RegisterImage& image, const RegisterImage::Field& field);
    int rowHeight() const;
    QRectF cellsOf(std::size_t row, int lowestBit, int bits) const;
    void paintRegister(QPainter& painter, std::size_t row) const;

    std::vector<RegisterImage> m_registers;
};

} // namespace countertop
