#pragma once

#include <QImage>
#include <QListView>

namespace code {

/// One row of a list. All its text is plain.
struct Item {
    enum class Tone { Muted, Accent, Success, Warning, Error };

    QString text;
    /// Muted, straight after the text.
    QString detail{};
    /// Muted, at the right edge.
    QString note{};
    /// One character on a tile, before the text.
    QString badge{};
    Tone tone = Tone::Muted;
    /// Before the note.
    QStringList links{};
    int depth = 0;
    bool isHeading = false;
    bool isDimmed = false;
    /// The caller's own.
    int id = 0;
    /// In place of the badge.
    QImage picture{};
    /// What a completion puts in, if not its text.
    QString inserted{};

    bool operator==(const Item&) const = default;
};

/// The list of every panel and pop-up of the code editor.
class ItemList : public QListView {
    Q_OBJECT

public:
    /// `emptyText` says what will fill it.
    explicit ItemList(const QString& accessibleName, QString emptyText = {});

    const QList<Item>& items() const { return m_items; }
    /// Stays scrolled as it is.
    void setItems(QList<Item> items);
    /// -1 if there is none.
    int row() const { return currentIndex().row(); }
    void setRow(int row);
    int rowHeight() const;
    /// For a list that wraps into columns.
    void setItemWidth(int width) { m_itemWidth = width; }
    /// Moves through the rows for Up, Down, EditorPage Up and EditorPage Down, on behalf of a widget that has the
    /// keyboard.
    bool moveFor(const QKeyEvent& event);

signals:
    void chosen(int row);
    void linkChosen(int row, int link);
    void rowChanged(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Model;
    class Delegate;

    /// Past the last link, it is the empty room after that.
    QRect linkRect(const Item& item, int link, const QRect& row) const;

    QList<Item> m_items;
    QString m_emptyText;
    int m_itemWidth = 0;
    Model* m_model;
};

/// The items that hold each word of `query`, or else its letters in order; the best first.
QList<Item> matching(const QList<Item>& items, const QString& query);

} // namespace code
