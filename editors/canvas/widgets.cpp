#include "canvas/widgets.h"

#include "canvas/notes.h"
#include "common/action_registry.h"
#include "common/plain_tip.h"
#include "common/question.h"
#include "common/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QSpinBox>

namespace canvas {
namespace {

using common::grid;

struct WidgetTexts {
    Q_DECLARE_TR_FUNCTIONS(canvas::WidgetTexts)
};

class Divider : public QWidget {
public:
    Divider() { setMinimumSize(2 * grid + 1, 2 * grid + 1); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter(this).fillRect(rect().adjusted(grid, grid, -grid, -grid), common::Theme::current().border);
    }
};

/// Keeps the keyboard only for as long as a number is being typed into it.
class NumberField : public QSpinBox {
public:
    explicit NumberField(QWidget* canvas) : m_canvas(canvas) {
        setKeyboardTracking(false);
        setFocusPolicy(Qt::StrongFocus);
        connect(this, &QSpinBox::editingFinished, this, [this] { handBack(); });
    }

protected:
    bool event(QEvent* event) override {
        // Shortcuts are looked up after this, and so are the canvas's.
        if (event->type() == QEvent::ShortcutOverride && isForCanvas(*static_cast<QKeyEvent*>(event))) {
            handBack();
            return false;
        }
        return QSpinBox::event(event);
    }
    /// Only clicks on the arrows come here.
    void mouseReleaseEvent(QMouseEvent* event) override {
        QSpinBox::mouseReleaseEvent(event);
        handBack();
    }

private:
    static bool isForCanvas(const QKeyEvent& key) {
        const QChar typed = key.text().isEmpty() ? QChar() : key.text().front();
        return key.key() == Qt::Key_Escape ||
               (typed.isPrint() && !typed.isDigit() && !(key.modifiers() & Qt::ControlModifier));
    }
    void handBack() {
        if (hasFocus())
            m_canvas->setFocus();
    }

    QWidget* m_canvas;
};

} // namespace

Caption::Caption(const QString& text, const char* tone) {
    setText(text);
    common::setLook(this, "tone", tone);
}

List::List(const QString& name, QString emptyText) : m_emptyText(std::move(emptyText)) {
    setAccessibleName(name);
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void List::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

void List::makeStrip() {
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setViewportMargins(grid, grid, grid, 0);
    setIconSize({8 * grid, 8 * grid});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(iconSize().height() + fontMetrics().height() + 4 * grid);
}

void List::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    const int side = std::max((height() - fontMetrics().height() - 4 * grid) / 16 * 16, 8 * grid);
    if (viewMode() == IconMode && side != iconSize().height()) {
        setIconSize({side, side});
        setPictures(m_pictures);
    }
}

void List::setPictures(const QList<Picture>& pictures) {
    m_pictures = pictures;
    while (count() > pictures.size())
        delete item(count() - 1);
    for (int row = 0; row < pictures.size(); ++row) {
        const auto& [image, text, tip] = pictures[row];
        QPixmap pixmap(iconSize() * devicePixelRatio());
        pixmap.setDevicePixelRatio(devicePixelRatio());
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawCrisp(painter, QRect({}, iconSize()), image);
        painter.end();
        QIcon icon(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setIcon(icon);
        entry->setText(text);
        entry->setToolTip(common::plainTip(tip));
        entry->setSizeHint(
            {std::max(std::min(fontMetrics().horizontalAdvance(text), 20 * grid), iconSize().width()) + 4 * grid,
             iconSize().height() + fontMetrics().height() + 2 * grid});
    }
}

void List::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(common::Theme::current().muted);
    painter.drawText(viewport()->rect().adjusted(2 * grid, 0, -2 * grid, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

QRectF drawCrisp(QPainter& painter, const QRectF& room, const QImage& picture) {
    const double ratio = painter.device()->devicePixelRatio();
    const double most = std::min(room.width() / picture.width(), room.height() / picture.height()) * ratio;
    const QSizeF size = QSizeF(picture.size()) * (most < 1 ? most : std::floor(most)) / ratio;
    const QPointF corner = room.center() - QPointF(size.width(), size.height()) / 2;
    const QRectF place(QPointF((corner * ratio).toPoint()) / ratio, size);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.drawImage(place, picture);
    painter.restore();
    return place;
}

QLabel* labelFor(const QString& text, QWidget* field) {
    auto* label = new QLabel(text);
    label->setBuddy(field);
    label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    return label;
}

QComboBox* choice(const QString& name, const QStringList& items, const QString& tip) {
    QComboBox* box = described(new QComboBox, name, tip);
    box->addItems(items);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QSpinBox* numberField(const QString& name, int least, int most, const QString& suffix, QWidget* canvas) {
    QSpinBox* field = described(new NumberField(canvas), name);
    field->setRange(least, most);
    field->setSuffix(suffix);
    return field;
}

QFrame* newPopup(QWidget* parent) {
    auto* popup = new QFrame(parent, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    common::setLook(popup, "surface", "popup");
    return popup;
}

void showPopup(QWidget* popup, const QRect& anchor) {
    popup->adjustSize();
    const QRect room = popup->parentWidget()->screen()->availableGeometry();
    const int below = anchor.bottom() + grid;
    QPoint corner(anchor.left(),
                  below + popup->height() <= room.bottom() ? below : anchor.top() - grid - popup->height());
    // With no room above or below, it goes to the side, and still leaves what it is about in view.
    if (corner.y() < room.top()) {
        const int before = anchor.left() - 6 * grid - popup->width();
        corner = {before >= room.left() ? before : anchor.right() + 30 * grid, room.center().y() - popup->height() / 2};
    }
    popup->move(std::min(corner.x(), room.right() - popup->width()), std::max(corner.y(), room.top()));
    popup->show();
}

QString askName(QWidget* parent, const QString& title, const QString& name) {
    const std::optional<QString> text = common::askText(parent, title, WidgetTexts::tr("Name"), name);
    return !text ? QString() : text->trimmed().isEmpty() ? QString("") : text->simplified().left(maxNameLength);
}

void addButtons(QBoxLayout* layout, const QList<QAction*>& actions) {
    for (QAction* action : actions)
        layout->addWidget(action ? common::toolButton(action) : new Divider);
}

QBoxLayout* heading(QWidget* caption, const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(caption, 1);
    addButtons(row, actions);
    return row;
}

} // namespace canvas
