#include "history/side_by_side.h"

#include "common/glyph_font.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "compare/text.h"
#include "history/level_pictures.h"
#include "history/part_picture.h"
#include "tiled/references.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTextBlock>

namespace history {
namespace {

using common::grid;

/// A picture at a whole scale, with a frame around what differs from another.
class PictureView : public QWidget {
public:
    void setPicture(const PartPicture& picture, const QImage& other) {
        m_image = picture.image;
        m_differences = {};
        const QSize cell = picture.cell;
        for (int y = 0; !cell.isEmpty() && y < m_image.height(); y += cell.height()) {
            for (int x = 0; x < m_image.width(); x += cell.width()) {
                if (const QRect place({x, y}, cell); m_image.copy(place) != other.copy(place))
                    m_differences << place;
            }
        }
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), common::Theme::current().stage);
        if (m_image.isNull())
            return;
        const int scale = std::clamp(
            std::min((width() - 4 * grid) / m_image.width(), (height() - 4 * grid) / m_image.height()), 1, 32);
        const QPoint corner((width() - scale * m_image.width()) / 2, (height() - scale * m_image.height()) / 2);
        const auto scaled = [&](const QRect& place) {
            return QRect(corner + place.topLeft() * scale, place.size() * scale);
        };
        painter.drawImage(scaled(m_image.rect()), m_image);
        for (const QRect& place : std::as_const(m_differences)) {
            painter.setPen(Qt::black);
            painter.drawRect(scaled(place).adjusted(1, 1, -2, -2));
            painter.setPen(Qt::white);
            painter.drawRect(scaled(place).adjusted(0, 0, -1, -1));
        }
    }

private:
    QImage m_image;
    QList<QRect> m_differences;
};

/// One side's text, with blank lines put in so that the two stay level.
struct Column {
    compare::Lines source;
    compare::Lines shown{};
    QList<int> marked{};
    size_t read = 0;

    void addSame(size_t end) {
        for (; read < end; ++read)
            shown.push_back(source[read]);
    }
    void addChanged(size_t start, size_t end, size_t height) {
        addSame(start);
        for (size_t line = 0; line < end - start; ++line)
            marked << static_cast<int>(shown.size() + line);
        addSame(end);
        shown.resize(shown.size() + height - (end - start));
    }
    void showIn(QPlainTextEdit& view, QColor colour) {
        addSame(source.size());
        view.setPlainText(common::toShown(compare::joinLines(shown)));
        colour.setAlpha(56);
        QTextBlockFormat format;
        format.setBackground(colour);
        for (const int line : std::as_const(marked))
            QTextCursor(view.document()->findBlockByNumber(line)).setBlockFormat(format);
    }
};

} // namespace

SideBySide::SideBySide(const QString& leftTitle, const QString& rightTitle) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2 * grid);
    int column = 0;
    for (Side& side : m_sides) {
        const QString& title = column == 0 ? leftTitle : rightTitle;
        side = {new QStackedWidget, new QPlainTextEdit, new PictureView, new QLabel};
        side.text->setReadOnly(true);
        side.text->setFont(common::codeFont());
        side.text->setLineWrapMode(QPlainTextEdit::NoWrap);
        side.text->setTabStopDistance(2 * side.text->fontMetrics().horizontalAdvance(' '));
        side.text->setAccessibleName(title);
        side.pages->addWidget(side.text);
        side.pages->addWidget(side.picture);
        side.caption->setWordWrap(true);
        common::setLook(side.caption, "tone", "muted");
        layout->addWidget(new QLabel(title), 0, column);
        layout->addWidget(side.pages, 1, column);
        layout->addWidget(side.caption, 2, column);
        layout->setColumnStretch(column++, 1);
    }
    layout->setRowStretch(1, 1);
    for (const int side : {0, 1})
        connect(m_sides[side].text->verticalScrollBar(), &QScrollBar::valueChanged,
                m_sides[1 - side].text->verticalScrollBar(), &QScrollBar::setValue);
    clear();
}

void SideBySide::clear() {
    for (const Side& side : m_sides) {
        side.text->clear();
        side.pages->setCurrentWidget(side.text);
        side.caption->hide();
    }
}

void SideBySide::showPart(const compare::Part& part, const std::array<const compare::CartContent*, 2>& works,
                          const std::array<std::string, 2>& texts) {
    clear();
    std::array pictures{pictureOf(part, *works[0]), pictureOf(part, *works[1])};
    if (const auto levels = levelPictures(part, works))
        pictures = {levels->front(), levels->back()};
    if (!pictures[0] && !pictures[1]) {
        // In XML, the value comes last.
        for (const Side& side : m_sides)
            side.text->setLineWrapMode(tiled::isTiledName(part.name) ? QPlainTextEdit::WidgetWidth
                                                                     : QPlainTextEdit::NoWrap);
        showTexts(texts);
        return;
    }
    for (const int index : {0, 1}) {
        const Side& side = m_sides[index];
        const PartPicture picture = pictures[index].value_or(PartPicture());
        static_cast<PictureView*>(side.picture)->setPicture(picture, pictures[1 - index].value_or(PartPicture()).image);
        side.pages->setCurrentWidget(side.picture);
        side.caption->setText(picture.caption);
        side.caption->show();
    }
}

void SideBySide::showTexts(const std::array<std::string, 2>& texts) {
    Column left{compare::splitLines(texts[0])};
    Column right{compare::splitLines(texts[1])};
    const std::vector<compare::Hunk> hunks = compare::differences(left.source, right.source);
    for (const auto& [oldStart, oldEnd, newStart, newEnd] : hunks) {
        const size_t height = std::max(oldEnd - oldStart, newEnd - newStart);
        left.addChanged(oldStart, oldEnd, height);
        right.addChanged(newStart, newEnd, height);
    }
    left.showIn(*m_sides[0].text, common::Theme::current().warning);
    right.showIn(*m_sides[1].text, common::Theme::current().accent);
    if (!hunks.empty())
        m_sides[0].text->verticalScrollBar()->setValue(static_cast<int>(hunks.front().oldStart) - 3);
}

} // namespace history
