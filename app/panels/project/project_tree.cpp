#include "panels/project/project_tree.h"

#include "common/enter_key.h"
#include "common/icons.h"
#include "common/plain_tip.h"
#include "common/theme.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace projecttree {

class ProjectTree::Item : public QTreeWidgetItem {
public:
    static const TreeRow& rowOf(const QTreeWidgetItem* item) { return static_cast<const Item*>(item)->row; }

    void show(const TreeRow& wanted, const QIcon& picture, QFont font) {
        const auto theme = common::Theme::current();
        const std::array colours{theme.text, theme.muted, theme.success, theme.error};
        row = wanted;
        font.setBold(row.isFront);
        setText(0, row.text);
        setFont(0, font);
        setIcon(0, picture);
        setForeground(0, colours.at(static_cast<size_t>(row.tone)));
        setText(1, row.note);
        setForeground(1, colours.at(static_cast<size_t>(row.noteTone)));
        setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        for (const int column : {0, 1})
            setToolTip(column, common::plainTip(row.toolTip));
        setChildIndicatorPolicy(row.hasChildren ? ShowIndicator : DontShowIndicator);
        setFirstColumnSpanned(row.kind != TreeRow::Kind::Cart);
    }

    TreeRow row;
};

/// The carts of a game often start alike, and its other files end alike.
class ProjectTree::Delegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = index.parent().isValid() ? Qt::ElideRight : Qt::ElideMiddle;
    }
};

ProjectTree::ProjectTree(document::Document& document) : m_document(document) {
    using document::Project;
    setAccessibleName(tr("Carts and files"));
    setColumnCount(2);
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setIndentation(3 * common::grid);
    setItemDelegate(new Delegate(this));
    setContextMenuPolicy(Qt::CustomContextMenu);
    setExpandsOnDoubleClick(false);
    common::setLook(this, "files", "true");
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().horizontalAdvance("88888") + common::grid);

    m_soon.setSingleShot(true);
    m_soon.setInterval(30);
    connect(&m_soon, &QTimer::timeout, this, &ProjectTree::showRows);
    const Project* const project = &document.project();
    for (const auto signal :
         {&Project::cartsChanged, &Project::modifiedChanged, &Project::codeReplaced, &Project::saved})
        connect(project, signal, this, &ProjectTree::refresh);
    connect(&document, &document::Document::opened, this, &ProjectTree::refresh);
    document.project().forEachCart(this, [this](document::OpenCart& cart) {
        connect(&cart.assets(), &document::CartAssets::built, this, &ProjectTree::refresh);
    });
    connect(project, &Project::restarted, this, [this] {
        clear();
        m_listing = {};
        m_watcher.clear();
        m_tokens.clear();
        m_running = nullptr;
        listFolder();
    });
    connect(project, &Project::saved, this, &ProjectTree::listFolder);
    connect(project, &Project::fileMoved, this, [this](const auto&, const std::filesystem::path& to) {
        m_moved = to.lexically_relative(m_document.project().folder()).generic_string();
        listFolder();
    });
    connect(&m_watcher, &document::FileWatcher::touched, this, &ProjectTree::listFolder);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &ProjectTree::listFolder);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        if (const TreeRow& row = Item::rowOf(item); row.kind == TreeRow::Kind::Folder) {
            m_watcher.add(QFileInfo(m_document.project().folder() / row.file).filePath());
            listFolder();
        }
        const TreeRows now = rows();
        fill(item, now.childrenOf(Item::rowOf(item)), now);
    });
    const auto choose = [this](QTreeWidgetItem* item, bool isMeant) {
        const TreeRow row = Item::rowOf(item);
        if (row.kind == TreeRow::Kind::Folder ? !isMeant : row.hasChildren && isMeant)
            item->setExpanded(!item->isExpanded());
        emit chosen(row, isMeant);
    };
    connect(this, &QTreeWidget::itemClicked, this, [choose](QTreeWidgetItem* item) { choose(item, false); });
    connect(this, &QTreeWidget::itemDoubleClicked, this, [choose](QTreeWidgetItem* item) { choose(item, true); });
}

QSize ProjectTree::minimumSizeHint() const {
    return {58 * common::grid, QTreeWidget::minimumSizeHint().height()};
}

TreeRow ProjectTree::currentRow() const {
    return currentItem() ? Item::rowOf(currentItem()) : TreeRow();
}

QTreeWidgetItem* ProjectTree::itemOf(TreeRow::Kind kind, const std::string& file, int tab) const {
    for (QTreeWidgetItem* item = topLevelItem(0); item; item = itemBelow(item)) {
        if (Item::rowOf(item).isSameThing({kind, file, tab}))
            return item;
    }
    return nullptr;
}

void ProjectTree::setRunning(const document::OpenCart* cart) {
    m_running = cart;
    refresh();
}

void ProjectTree::showPage(const std::string& file, int tab) {
    if (std::exchange(m_page, {file, tab}) != std::pair(file, tab) && !hasFocus())
        markPage();
}

void ProjectTree::markPage() {
    using Kind = TreeRow::Kind;
    QTreeWidgetItem* const cart = itemOf(Kind::Cart, m_document.file());
    if (!cart)
        return;
    QTreeWidgetItem* found = itemOf(Kind::File, m_page.first);
    for (int index = 0; index < cart->childCount() && cart->isExpanded(); ++index) {
        const TreeRow& row = Item::rowOf(cart->child(index));
        if (row.file == m_page.first && (row.kind != Kind::Tab || row.tab == m_page.second))
            found = cart->child(index);
    }
    setCurrentItem(found ? found : cart);
}

void ProjectTree::listFolder() {
    const std::filesystem::path folder = m_document.project().folder();
    if (!isVisible() || folder.empty())
        return m_listingJob.cancel();
    m_watcher.add(QFileInfo(folder).filePath());
    m_listingJob.start([folder](const std::stop_token& stop) { return FolderListing::of(folder, stop); },
                       [this](FolderListing listing) {
                           m_listing = std::move(listing);
                           showRows();
                       });
}

TreeRows ProjectTree::rows() {
    for (document::OpenCart* cart : m_document.project().carts()) {
        if (cart->isAnalysed())
            m_tokens[cart] = cart->analysis()->tokensIn(cart->analysis()->tree().root);
    }
    return {m_document, m_listing, m_running, m_tokens};
}

void ProjectTree::showRows() {
    if (!isVisible())
        return;
    const bool isFirst = topLevelItemCount() == 0;
    const QTreeWidgetItem* const front = itemOf(TreeRow::Kind::Cart, m_document.file());
    const bool isNewFront = !front || !Item::rowOf(front).isFront;
    const TreeRow chosen = currentRow();
    const TreeRows now = rows();
    fill(invisibleRootItem(), now.top(), now);
    if (QTreeWidgetItem* const opened = isFirst ? itemOf(TreeRow::Kind::Cart, m_document.file()) : nullptr) {
        // With many includes, the other carts would be out of sight.
        constexpr int mostRows = 16;
        opened->setExpanded(true);
        opened->setExpanded(m_document.project().carts().size() == 1 ||
                            topLevelItemCount() + opened->childCount() <= mostRows);
    }
    // Where the chosen row has gone, Qt chooses a neighbour, which F2 and Delete would then act on.
    if (!currentRow().isSameThing(chosen)) {
        QTreeWidgetItem* const same = itemOf(chosen.kind, chosen.file, chosen.tab);
        QTreeWidgetItem* const found = same ? same : itemOf(chosen.kind, m_moved);
        found ? setCurrentItem(found) : markPage();
    } else if (isNewFront && !hasFocus()) {
        markPage();
    }
}

void ProjectTree::fill(QTreeWidgetItem* parent, const std::vector<TreeRow>& wanted, const TreeRows& rows) {
    std::set<std::tuple<TreeRow::Kind, std::string_view, int>> things;
    for (const TreeRow& row : wanted)
        things.emplace(row.kind, row.file, row.tab);
    for (int index = 0; index < std::ssize(wanted); ++index) {
        const auto isGone = [&](const TreeRow& row) { return !things.contains({row.kind, row.file, row.tab}); };
        while (index < parent->childCount() && isGone(Item::rowOf(parent->child(index))))
            delete parent->child(index);
        auto* item = static_cast<Item*>(parent->child(index));
        const TreeRow& row = wanted[index];
        if (!item || !item->row.isSameThing(row))
            parent->insertChild(index, item = new Item);
        if (!m_icons.contains(row.icon))
            m_icons[row.icon] = common::icon(row.icon);
        if (item->row != row)
            item->show(row, m_icons[row.icon], font());
        if (item->isExpanded())
            fill(item, rows.childrenOf(row), rows);
    }
    while (parent->childCount() > std::ssize(wanted))
        delete parent->child(parent->childCount() - 1);
}

void ProjectTree::showEvent(QShowEvent* event) {
    showRows();
    listFolder();
    QTreeWidget::showEvent(event);
}

void ProjectTree::changeEvent(QEvent* event) {
    for (QTreeWidgetItemIterator next(this); *next && event->type() == QEvent::StyleChange; ++next)
        static_cast<Item*>(*next)->show(Item::rowOf(*next), (*next)->icon(0), font());
    QTreeWidget::changeEvent(event);
}

void ProjectTree::keyPressEvent(QKeyEvent* event) {
    if (!currentItem() || !common::isEnter(*event))
        QTreeWidget::keyPressEvent(event);
    else if (currentRow().kind == TreeRow::Kind::Folder)
        currentItem()->setExpanded(!currentItem()->isExpanded());
    else
        emit chosen(currentRow(), true);
}

} // namespace projecttree
