#include "common/icons.h"

#include "common/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <map>

namespace common {
namespace {

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QByteArray svg) : m_svg(std::move(svg)) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_svg); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colourIn(mode).name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap& result = m_drawn[{size.width(), size.height(), colourIn(mode).rgba()}];
        if (!result.isNull())
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        painter.end();
        return result;
    }

private:
    static QColor colourIn(QIcon::Mode mode) {
        const Theme theme = Theme::current();
        return mode == QIcon::Disabled ? theme.faint : theme.text;
    }

    QByteArray m_svg;
    std::map<std::tuple<int, int, QRgb>, QPixmap> m_drawn;
};

} // namespace

QIcon icon(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("There is no icon named %s", qPrintable(name));
    return QIcon(new ThemedIcon(file.readAll()));
}

} // namespace common
