#include "table/cell_editors.h"

#include "canvas/colour_grid.h"
#include "canvas/sheet_picker.h"
#include "canvas/surface.h"
#include "canvas/widgets.h"
#include "cart/model/palette.h"
#include "common/enter_key.h"
#include "common/picture.h"
#include "common/theme.h"
#include "table/grid_model.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace table {

class CellDelegate::Field : public QLineEdit {
public:
    Field(QWidget* parent, std::function<void(Field*)> finish) : QLineEdit(parent), m_finish(std::move(finish)) {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // Buttons of tool bars take no focus, so only the press tells of them.
        const bool isPressElsewhere =
            event->type() == QEvent::MouseButtonPress && watched->isWidgetType() && !owns(watched);
        if ((isPressElsewhere || (event->type() == QEvent::Close && watched == window())) && isVisible())
            m_finish(this);
        return false;
    }

    bool event(QEvent* event) override {
        const bool isHandled = QLineEdit::event(event);
        const auto* const key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool isLetter = key && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z;
        if (key && !key->isAccepted() &&
            ((isLetter && key->modifiers().testFlag(Qt::ControlModifier) &&
              !key->modifiers().testFlag(Qt::AltModifier)) ||
             (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F12)))
            m_finish(this);
        return isHandled;
    }

private:
    /// Its context menu too, which is a window of its own.
    bool owns(const QObject* object) const {
        while (object && object != this)
            object = object->parent();
        return object != nullptr;
    }

    std::function<void(Field*)> m_finish;
};

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const {
    auto* field = new Field(parent, [delegate = const_cast<CellDelegate*>(this)](Field* typed) {
        emit delegate->commitData(typed);
        emit delegate->closeEditor(typed);
    });
    common::setLook(field, "inCell", "true");
    return canvas::described(field, GridModel::tr("Cell"), GridModel::tr("Shift+Enter: a new line"));
}

/// Another program's save leaves what is being typed alone.
void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (!static_cast<Field*>(editor)->isModified())
        QStyledItemDelegate::setEditorData(editor, index);
}

bool CellDelegate::eventFilter(QObject* editor, QEvent* event) {
    auto* const field = qobject_cast<QLineEdit*>(editor);
    const auto* const key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!field || !key || !common::isEnter(*key))
        return QStyledItemDelegate::eventFilter(editor, event);
    if (key->modifiers() & (Qt::ShiftModifier | Qt::AltModifier)) {
        field->insert(GridModel::lineBreak);
    } else {
        emit commitData(field);
        emit closeEditor(field, SubmitModelCache);
    }
    return true;
}

CellPicker::CellPicker(ColumnType type, std::optional<int> current, const cart::Data& art, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_isColour(type == ColumnType::Colour),
      m_index(m_isColour ? cart::colourIndex(current.value_or(0)) : current.value_or(0)) {
    using common::grid;
    setAttribute(Qt::WA_DeleteOnClose);
    common::setLook(this, "surface", "popup");
    auto* layout = new QVBoxLayout(this);
    if (m_isColour) {
        auto* colours = new canvas::ColourGrid(GridModel::tr("Colours"), 16, QSize(6, 6) * grid);
        colours->setCells(canvas::ColourGrid::consoleColours(32));
        connect(colours, &canvas::ColourGrid::picked, this, &CellPicker::choose);
        m_mark = [colours](int index) { colours->setCurrent(index); };
        layout->addWidget(colours);
    } else {
        cart::Picture sheet;
        std::ranges::copy(cart::sheetBitmap(art).values, sheet.begin());
        auto* sprites =
            new canvas::SheetPicker({GridModel::tr("Sprites"), [image = common::toImage(sheet)] { return image; },
                                     [](int sprite) { return QString::number(sprite); }});
        sprites->setFixedSize(QSize(3, 3) * cart::layout::side + QSize(grid, grid));
        sprites->setFocusPolicy(Qt::NoFocus);
        connect(sprites, &canvas::SheetPicker::picked, this,
                [this](const QRect& block) { choose(canvas::spriteAt(block.topLeft())); });
        m_mark = [sprites](int index) { sprites->setBlock({canvas::placeOf(index), QSize(1, 1)}); };
        layout->addWidget(sprites);
    }
    m_mark(m_index);
}

void CellPicker::choose(int index) {
    emit chosen(m_isColour ? cart::colourNumber(index) : index);
    close();
}

void CellPicker::keyPressEvent(QKeyEvent* event) {
    if (common::isEnter(*event))
        return choose(m_index);
    if (event->key() < Qt::Key_Left || event->key() > Qt::Key_Down)
        return QFrame::keyPressEvent(event);
    const int next = m_index + std::array{-1, -16, 1, 16}[event->key() - Qt::Key_Left];
    if (next >= 0 && next < (m_isColour ? 32 : cart::spriteCount))
        m_mark(m_index = next);
}

} // namespace table
