#include "panels/shipping/export_form.h"

#include "common/icons.h"
#include "common/picture.h"
#include "common/theme.h"
#include "document/paths.h"
#include "panels/shipping/path_field.h"
#include "ship/game_carts.h"
#include "ship/packaging.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

namespace shipping {
namespace {

using common::grid;
using ship::Target;

constexpr int isFoundRole = Qt::UserRole;

struct TargetSpec {
    Target target;
    const char* icon;
    const char* extension;
    QString name, purpose;
};

QList<TargetSpec> targetSpecs() {
    return {{Target::Page, "ship-web", ".html", ExportForm::tr("Web page"),
             ExportForm::tr("One HTML file that plays from a disk or any site, with keys, gamepads or touch.")},
            {Target::Zip, "ship-zip", ".zip", ExportForm::tr("Zip for itch.io"),
             ExportForm::tr("The web page in a zip. Upload it as an HTML game, and give it 640×560 pixels or more.")},
            {Target::Cart, "ship-cart", ".p8.png", ExportForm::tr("PICO-8 cart"),
             ExportForm::tr("A .p8.png for PICO-8 and its forum, and beside it one for each other cart. Code that is "
                            "over PICO-8's limits is made to fit.")},
            {Target::Linux, "ship-desktop", "", ExportForm::tr("Linux program"),
             ExportForm::tr("One program for 64-bit Linux, with nothing to install.")},
            {Target::Windows, "ship-desktop", ".exe", ExportForm::tr("Windows program"),
             ExportForm::tr("One program for 64-bit Windows, with nothing to install.")},
            {Target::Pi, "ship-desktop", ".arm64", ExportForm::tr("Raspberry Pi program"),
             ExportForm::tr("One program for 64-bit Raspberry Pi OS, or another Linux on ARM64.")}};
}

QLabel* note(const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    common::setLook(label, "tone", "muted");
    return label;
}

QLabel* labelPicture(const cart::Cart& cart) {
    using cart::layout::side;
    QLabel* picture = note(ExportForm::tr("No label yet. Ctrl+7 takes one from the running game. Until then the "
                                          "opening screen stands in."));
    picture->setAlignment(Qt::AlignCenter);
    picture->setMinimumHeight(side);
    if (cart.label) {
        const int scale = qCeil(picture->devicePixelRatio());
        QPixmap pixels = QPixmap::fromImage(common::toImage(*cart.label).scaled(side * scale, side * scale));
        pixels.setDevicePixelRatio(scale);
        picture->setPixmap(pixels);
        picture->setAccessibleName(ExportForm::tr("The cart's label"));
    }
    return picture;
}

} // namespace

ExportForm::ExportForm(const ship::StartCart& startCart, Choices choices, const std::filesystem::path& players)
    : m_startCart(startCart), m_choices(std::move(choices)), m_targets(new QListWidget), m_purpose(note()),
      m_title(new QLineEdit(m_choices.title)),
      m_out(new PathField("out",
                          [this] {
                              return QFileDialog::getSaveFileName(this, tr("Export To"), out(), {}, nullptr,
                                                                  QFileDialog::DontConfirmOverwrite);
                          })),
      m_shrink(new QComboBox), m_more(new QPushButton(tr("&More Choices"))),
      m_constants(new QLineEdit(m_choices.constants)),
      m_map(new QCheckBox(tr("Write a &name map, to trace players' errors to the source"))),
      m_plate(new PathField("plate",
                            [this] {
                                return QFileDialog::getOpenFileName(this, tr("Choose a Plate"), folder(),
                                                                    tr("Plates (*.html *.htm)"));
                            })),
      m_carts(new QListWidget), m_noCarts(note(tr("Looking through the code…"))) {
    auto* side = new QVBoxLayout;
    side->addWidget(m_targets, 1);
    side->addWidget(labelPicture(startCart.cart));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4 * grid);
    layout->addLayout(side);
    layout->addWidget(makeFields(), 1);
    addTargets(players);
    for (const QLineEdit* field : {m_title, m_out, m_constants, m_plate})
        connect(field, &QLineEdit::textChanged, this, &ExportForm::changed);
    connect(m_targets, &QListWidget::currentRowChanged, this, &ExportForm::changed);
    connect(m_shrink, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
    connect(m_map, &QCheckBox::toggled, this, &ExportForm::changed);
    connect(m_carts, &QListWidget::itemChanged, this, &ExportForm::changed);

    m_search.start([&startCart] { return ship::GameCarts(startCart).siblings(); },
                   [this](const std::vector<std::string>& found) { showCarts(found); });
}

void ExportForm::addTargets(const std::filesystem::path& players) {
    m_targets->setObjectName("targets");
    m_targets->setAccessibleName(tr("Export as"));
    common::setLook(m_targets, "roomy", "true");
    connect(m_targets, &QListWidget::currentRowChanged, this, &ExportForm::showTarget);
    for (const TargetSpec& spec : targetSpecs()) {
        auto* item = new QListWidgetItem(common::icon(spec.icon), spec.name, m_targets);
        if (ship::lacksPlayer(spec.target, players)) {
            item->setFlags({});
            item->setToolTip(
                tr("This build of Cartwright has no player for that. “Building” in the manual says how to add it."));
        } else if (spec.target == m_choices.target || m_targets->count() == 1) {
            m_targets->setCurrentItem(item);
        }
    }
    m_targets->setFixedWidth(std::max(44 * grid, m_targets->sizeHintForColumn(0) + 6 * grid));
    m_targets->setMinimumHeight(m_targets->count() * m_targets->sizeHintForRow(0) + 4 * grid);
}

QWidget* ExportForm::makeFields() {
    m_title->setObjectName("title");
    m_title->setPlaceholderText(QString::fromStdString(ship::titleOf(m_startCart)));
    m_plate->setText(m_choices.plate);
    m_plate->setPlaceholderText(tr("Cartwright's own page"));
    m_plate->setToolTip(tr("An HTML plate made for PICO-8, to use in place of ours"));
    m_shrink->setObjectName("shrink");
    m_shrink->addItems({tr("As written"), tr("Minified safely"), tr("Minified, with fields renamed too")});
    m_shrink->setToolTip(
        tr("Renaming fields saves a little more, but breaks a game that builds their names as it runs"));
    m_constants->setObjectName("constants");
    m_constants->setPlaceholderText(tr("Such as: debug=false, lives=3"));
    m_constants->setToolTip(tr("The export reads these values in place of those variables, and drops the code that "
                               "can then never run"));
    m_map->setObjectName("map");
    m_map->setChecked(m_choices.writesMap);
    const auto enableForMinifying = [this](int index) {
        for (QWidget* control : QList<QWidget*>{m_constants, m_map})
            control->setEnabled(static_cast<ship::Shrink>(index) != ship::Shrink::None);
    };
    connect(m_shrink, &QComboBox::currentIndexChanged, this, enableForMinifying);
    m_shrink->setCurrentIndex(static_cast<int>(m_choices.shrink));
    enableForMinifying(m_shrink->currentIndex());

    auto* fields = new QWidget;
    m_form = new QFormLayout(fields);
    m_form->setContentsMargins({});
    m_form->setSpacing(2 * grid);
    m_form->addRow(m_purpose);
    m_form->addRow(tr("&Title"), m_title);
    m_form->addRow(tr("&File"), m_out);
    m_form->addRow(tr("&Code"), m_shrink);
    m_form->addRow(QString(), m_more);
    m_form->addRow(tr("&Plate"), m_plate);
    m_form->addRow(tr("Con&stants"), m_constants);
    m_form->addRow(QString(), m_map);
    m_form->addRow(tr("&Other carts"), makeCartList());

    m_more->setObjectName("more");
    m_more->setToolTip(tr("A page of your own, constants, a name map and other carts"));
    m_more->setAutoDefault(false);
    m_more->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_showsAll = !m_choices.plate.isEmpty() || !m_choices.constants.isEmpty() || m_choices.writesMap;
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_showsAll = true;
        showRows();
    });
    return fields;
}

/// What few games need stays folded away, unless it is in use.
void ExportForm::showRows() {
    m_form->setRowVisible(m_more, !m_showsAll);
    m_form->setRowVisible(m_plate, m_showsAll && (target() == Target::Page || target() == Target::Zip));
    m_form->setRowVisible(m_constants, m_showsAll);
    m_form->setRowVisible(m_map, m_showsAll);
    m_form->setRowVisible(m_carts->parentWidget(), m_showsAll || m_carts->count() > 0);
}

QWidget* ExportForm::makeCartList() {
    m_carts->setObjectName("carts");
    m_carts->setAccessibleName(tr("Other carts"));
    m_carts->setMinimumHeight(20 * grid);
    m_carts->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_noCarts->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_carts))->addWidget(m_noCarts);
    auto* add = new QPushButton(tr("&Add…"));
    add->setObjectName("addCart");
    add->setAutoDefault(false);
    add->setToolTip(tr("Bundle another cart from this one's folder"));
    add->setEnabled(!m_startCart.folder.empty());
    connect(add, &QPushButton::clicked, this, &ExportForm::chooseCarts);
    auto* row = new QWidget;
    row->setFocusProxy(m_carts);
    row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_carts);
    layout->addWidget(add, 0, Qt::AlignTop);
    return row;
}

Target ExportForm::target() const {
    return targetSpecs()[m_targets->currentRow()].target;
}

QString ExportForm::folder() const {
    return m_startCart.folder.empty() ? QDir::homePath() : QDir(m_startCart.folder).path();
}

QString ExportForm::suggestedOut() const {
    const QString stem =
        m_startCart.folder.empty()
            ? QString::fromStdString(ship::titleOf(m_startCart))
                  .left(40)
                  .replace(QRegularExpression(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption), "_")
            : QString::fromStdString(m_startCart.name).section('.', 0, 0);
    return "export/" + (stem.isEmpty() ? "game" : stem) + targetSpecs()[m_targets->currentRow()].extension;
}

QString ExportForm::out() const {
    const QString typed = m_out->text().trimmed();
    QString path = QDir::cleanPath(QDir(folder()).filePath(typed.isEmpty() ? suggestedOut() : typed));
    if (!QFileInfo(path).fileName().contains('.'))
        path += targetSpecs()[m_targets->currentRow()].extension;
    return path;
}

void ExportForm::showTarget() {
    m_purpose->setText(targetSpecs()[m_targets->currentRow()].purpose);
    const QString path = m_choices.outs.value(target(), QDir(folder()).filePath(suggestedOut()));
    const bool isNear = !m_startCart.folder.empty() && path.startsWith(folder() + '/');
    m_out->setText(isNear ? QDir(folder()).relativeFilePath(path) : path);
    m_out->setToolTip(tr("A path from %1").arg(folder().toHtmlEscaped()));
    showRows();
}

void ExportForm::showCarts(const std::vector<std::string>& found) {
    m_noCarts->setText(tr("The code loads no other cart."));
    for (const std::string& cart : found) {
        const QString name = QString::fromStdString(cart);
        addCart(name, true, !m_choices.removedCarts.contains(name));
    }
    for (const QString& name : std::as_const(m_choices.addedCarts))
        addCart(name, false, true);
    // Those that the game never asks for, such as its editors.
    for (const ship::EditedCart& other : m_startCart.others) {
        if (const QString name = QString::fromStdString(other.snapshot.name);
            m_carts->findItems(name, Qt::MatchExactly).isEmpty())
            addCart(name, false, false);
    }
    showRows();
    m_isReady = true;
    emit readied();
}

void ExportForm::addCart(const QString& name, bool isFound, bool isChecked) {
    QListWidgetItem* item = m_carts->findItems(name, Qt::MatchExactly).value(0);
    if (!item) {
        item = new QListWidgetItem(name, m_carts);
        item->setData(isFoundRole, isFound);
    }
    item->setCheckState(isChecked ? Qt::Checked : Qt::Unchecked);
    m_noCarts->hide();
}

void ExportForm::chooseCarts() {
    const QStringList paths =
        QFileDialog::getOpenFileNames(this, tr("Bundle Carts"), folder(), tr("Carts (*.p8 *.p8.png *.p8.rom)"));
    for (const QString& path : paths)
        addCart(QDir(folder()).relativeFilePath(path), false, true);
}

Choices ExportForm::choices() const {
    Choices choices = m_choices;
    choices.target = target();
    choices.title = m_title->text().trimmed();
    choices.shrink = static_cast<ship::Shrink>(m_shrink->currentIndex());
    choices.constants = m_constants->text();
    choices.writesMap = m_map->isChecked();
    choices.plate = m_plate->text().trimmed();
    if (!m_isReady)
        return choices;
    choices.addedCarts = choices.removedCarts = {};
    for (int row = 0; row < m_carts->count(); ++row) {
        const QListWidgetItem& item = *m_carts->item(row);
        if (const bool isFound = item.data(isFoundRole).toBool(); isFound != (item.checkState() == Qt::Checked))
            (isFound ? choices.removedCarts : choices.addedCarts) << item.text();
    }
    return choices;
}

ship::ExportSpec ExportForm::spec() const {
    const Choices chosen = choices();
    ship::ExportSpec spec;
    spec.target = chosen.target;
    spec.out = document::nativePath(out());
    spec.title = chosen.title.toStdString();
    spec.shrink = chosen.shrink;
    if (m_constants->isEnabledTo(this)) {
        const QRegularExpression betweenCommas(R"((?:"[^"]*"|'[^']*'|[^,\s])(?:"[^"]*"|'[^']*'|[^,])*)");
        for (const QRegularExpressionMatch& match : betweenCommas.globalMatch(chosen.constants))
            spec.constants.push_back(match.captured().toStdString());
        spec.writesMap = chosen.writesMap;
    }
    if (m_form->isRowVisible(m_plate) && !chosen.plate.isEmpty())
        spec.plate = document::nativePath(QDir(folder()).filePath(chosen.plate));
    for (int row = 0; row < m_carts->count(); ++row) {
        if (m_carts->item(row)->checkState() == Qt::Checked)
            spec.siblings.push_back(m_carts->item(row)->text().toStdString());
    }
    return spec;
}

} // namespace shipping
