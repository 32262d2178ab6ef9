#include "code/popups/item_list.h"

#include "canvas/widgets.h"
#include "code/view/code_view.h"
#include "common/enter_key.h"
#include "common/theme.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace code {
namespace {

using common::grid;
using common::Theme;

QColor colourOf(Item::Tone tone, const Theme& theme) {
    return std::array{theme.muted, theme.accent, theme.success, theme.warning, theme.error}[static_cast<int>(tone)];
}

/// Draws at the left of `room`, and takes that off it.
void write(QPainter& painter, QRect& room, const QString& text, const QColor& colour,
           Qt::TextElideMode cut = Qt::ElideRight) {
    if (room.width() < 3 * grid)
        return;
    const QString fitting = painter.fontMetrics().elidedText(text, cut, room.width());
    painter.setPen(colour);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, fitting);
    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(fitting) + grid * 3 / 2);
}

/// Lower is better; empty if the word is not there.
std::optional<int> costOf(const Item& item, const QString& word) {
    if (const qsizetype at = item.text.indexOf(word, 0, Qt::CaseInsensitive); at >= 0)
        return at == 0 ? (item.text.size() == word.size() ? 0 : 1) : item.text[at - 1].isLetter() ? 4 : 2;
    if (item.detail.contains(word, Qt::CaseInsensitive))
        return 5;
    qsizetype at = 0;
    for (const QChar letter : word) {
        at = item.text.indexOf(letter, at, Qt::CaseInsensitive) + 1;
        if (at == 0)
            return std::nullopt;
    }
    return 8;
}

} // namespace

class ItemList::Model : public QAbstractListModel {
public:
    explicit Model(ItemList& list) : QAbstractListModel(&list), m_list(list) {}

    void replace(QList<Item> items) {
        beginResetModel();
        m_list.m_items = std::move(items);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_list.m_items.size(); }

    QVariant data(const QModelIndex& index, int role) const override {
        const Item& item = m_list.m_items.at(index.row());
        if (role == Qt::ToolTipRole)
            return "<qt>" + QStringList{item.text, item.detail}.join(' ').toHtmlEscaped() + "</qt>";
        if (role == Qt::AccessibleTextRole)
            return QStringList{item.text, item.detail, item.note}.join(' ');
        return role == Qt::DisplayRole ? item.text : QVariant();
    }

private:
    ItemList& m_list;
};

class ItemList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ItemList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {m_list.m_itemWidth, m_list.rowHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme theme = Theme::current();
        const Item& item = m_list.m_items.at(index.row());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->setBrush(option.state & QStyle::State_Selected ? theme.selection : faded(theme.hover, 140));
            painter->drawRoundedRect(option.rect.adjusted(grid, 0, -grid, 0), grid, grid);
        }
        QRect room = option.rect.adjusted((2 + 3 * item.depth) * grid, 0, -3 * grid, 0);
        QFont font = m_list.font();
        painter->setFont(font);
        const QRect tile(room.left(), room.center().y() + 1 - 2 * grid, 4 * grid, 4 * grid);
        if (!item.picture.isNull()) {
            canvas::drawCrisp(*painter, tile, item.picture);
            room.setLeft(tile.right() + 2 * grid);
        } else if (!item.badge.isEmpty()) {
            painter->setBrush(faded(colourOf(item.tone, theme), 40));
            painter->drawRoundedRect(tile, grid, grid);
            painter->setPen(colourOf(item.tone, theme));
            painter->drawText(tile, Qt::AlignCenter | Qt::TextDontClip, item.badge);
            room.setLeft(tile.right() + 2 * grid);
        }
        painter->setPen(theme.muted);
        painter->drawText(room, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine, item.note);
        painter->setPen(theme.accent);
        for (int link = 0; link < item.links.size(); ++link)
            painter->drawText(m_list.linkRect(item, link, option.rect), Qt::AlignCenter | Qt::TextSingleLine,
                              item.links[link]);
        room.setRight(m_list.linkRect(item, 0, option.rect).left());

        font.setBold(item.isHeading);
        painter->setFont(font);
        // A path is told by its end.
        write(*painter, room, item.text, item.isDimmed ? theme.faint : theme.text,
              item.isHeading && item.text.contains('/') ? Qt::ElideLeft : Qt::ElideRight);
        painter->setFont(m_list.font());
        write(*painter, room, item.detail, item.isDimmed ? theme.faint : theme.muted);
        painter->restore();
    }

private:
    ItemList& m_list;
};

ItemList::ItemList(const QString& accessibleName, QString emptyText)
    : m_emptyText(std::move(emptyText)), m_model(new Model(*this)) {
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new Delegate(*this));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) { emit rowChanged(current.row()); });
}

int ItemList::rowHeight() const {
    return std::max(fontMetrics().height() + grid, 6 * grid);
}

QRect ItemList::linkRect(const Item& item, int link, const QRect& row) const {
    int left = row.right() - fontMetrics().horizontalAdvance(item.note) - 4 * grid;
    int width = 0;
    for (qsizetype later = item.links.size() - 1; later >= link; --later) {
        width = fontMetrics().horizontalAdvance(item.links[later]) + 4 * grid;
        left -= width;
    }
    return {left, row.top(), width, row.height()};
}

void ItemList::setItems(QList<Item> items) {
    const int scrolled = verticalScrollBar()->value();
    m_model->replace(std::move(items));
    if (scrolled > 0) {
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
}

void ItemList::setRow(int row) {
    setCurrentIndex(m_model->index(row));
}

bool ItemList::moveFor(const QKeyEvent& event) {
    const int count = static_cast<int>(m_items.size());
    const int page = std::max(viewport()->height() / rowHeight() - 1, 1);
    if (count == 0 || event.modifiers() & ~Qt::KeypadModifier)
        return false;
    switch (event.key()) {
    case Qt::Key_Up: setRow(row() > 0 ? row() - 1 : count - 1); return true;
    case Qt::Key_Down: setRow((row() + 1) % count); return true;
    case Qt::Key_PageUp: setRow(std::max(row() - page, 0)); return true;
    case Qt::Key_PageDown: setRow(std::min(row() + page, count - 1)); return true;
    default: return false;
    }
}

void ItemList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (!m_items.isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect().adjusted(3 * grid, 0, -3 * grid, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_emptyText);
}

void ItemList::keyPressEvent(QKeyEvent* event) {
    if (common::isEnter(*event) && row() >= 0)
        emit chosen(row());
    else
        QListView::keyPressEvent(event);
}

void ItemList::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || !index.isValid())
        return;
    const Item& item = m_items.at(index.row());
    for (int link = 0; link < item.links.size(); ++link) {
        if (linkRect(item, link, visualRect(index)).contains(event->pos()))
            return emit linkChosen(index.row(), link);
    }
    emit chosen(index.row());
}

QList<Item> matching(const QList<Item>& items, const QString& query) {
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    std::vector<std::pair<int, qsizetype>> ranked;
    for (qsizetype index = 0; index < items.size(); ++index) {
        int total = 0;
        const bool hasAll = std::ranges::all_of(words, [&](const QString& word) {
            const std::optional<int> cost = costOf(items[index], word);
            total += cost.value_or(0);
            return cost.has_value();
        });
        if (hasAll)
            ranked.emplace_back(total, index);
    }
    std::ranges::sort(ranked);
    QList<Item> found;
    for (const auto& [cost, index] : ranked)
        found << items[index];
    return found;
}

} // namespace code
