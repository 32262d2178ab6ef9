#pragma once

#include <QWidget>

namespace sound {

class Transport;

/// The wave that the editors are playing.
class Oscilloscope : public QWidget {
    Q_OBJECT

public:
    explicit Oscilloscope(Transport& transport);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Transport& m_transport;
};

} // namespace sound
