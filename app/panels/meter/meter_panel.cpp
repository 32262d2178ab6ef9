#include "panels/meter/meter_panel.h"

#include "cart/model/error.h"
#include "common/glyph_text.h"
#include "common/theme.h"
#include "document/document.h"
#include "document/links.h"
#include "lang/lint/shared_findings.h"
#include "panels/meter/compression_page.h"
#include "panels/meter/overview_page.h"
#include "panels/meter/parts_page.h"
#include "panels/meter/savings_page.h"
#include "panels/meter/space_page.h"

#include <QButtonGroup>
#include <QStackedWidget>
#include <ranges>

namespace meter {

namespace {

using common::grid;

/// Savings are worked out for one cart, and others may include the files that they change.
std::optional<cart::Message> harmToOthers(document::Document& document, const std::vector<lang::FileEdit>& edits) try {
    document::Project& project = document.project();
    std::set<std::string> files;
    std::set<document::OpenCart*> others;
    for (const lang::FileEdit& edit : edits) {
        if (!files.insert(edit.file).second)
            continue;
        const document::Buffer& file = *project.bufferNamed(edit.file);
        for (const auto& users : {project.cartsUsing(file), project.openOutsiders(file)})
            others.insert(users.begin(), users.end());
    }
    others.erase(&document.openCart());
    for (document::OpenCart* other : others) {
        document::CodeSnapshot after = other->snapshot();
        const auto edit = [&](document::CodeSnapshot::File& file) {
            if (file.code && files.contains(file.name))
                file.code = std::make_shared<const std::string>(lang::applyEdits(*file.code, file.name, edits));
        };
        edit(after.cart);
        std::ranges::for_each(after.includes | std::views::values, edit);
        if (auto harm = lang::harmDone(*other->analysis(), document::CartAnalysis(after)))
            return harm;
    }
    return std::nullopt;
} catch (const cart::Error& error) {
    return error.message();
}

} // namespace

MeterPanel::MeterPanel(document::Document& document, document::Links& links)
    : m_document(document), m_reporter(document), m_buttons(new QButtonGroup(this)), m_tools(new QStackedWidget),
      m_stack(new QStackedWidget), m_overview(new OverviewPage) {
    auto* compression = new CompressionPage;
    auto* savings = new SavingsPage;
    addPage(m_overview, tr("Overview"), tr("The three limits, and a map of where they go"));
    addPage(new PartsPage, tr("Parts"), tr("The size of each tab, include, function and table"));
    addPage(compression, tr("Compression"), tr("Which text costs the compressed bytes"));
    addPage(savings, tr("Savings"), tr("Ways to say the same in fewer tokens"));
    addPage(new SpacePage(document), tr("Space"), tr("What takes each byte of the cart, and what is free"));

    auto* header = new QHBoxLayout;
    header->setContentsMargins(2 * grid, 0, grid, grid);
    header->setSpacing(grid);
    for (QAbstractButton* button : m_buttons->buttons())
        header->addWidget(button);
    m_tools->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    header->addWidget(m_tools, 1);
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    common::setLook(m_stack, "surface", "base");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_stack, 1);

    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int id) { showView(static_cast<View>(id)); });
    connect(&m_reporter, &CostReporter::reported, this, &MeterPanel::showReport);
    connect(savings, &SavingsPage::applyRequested, this, &MeterPanel::apply);
    connect(&links, &document::Links::codeSelected, compression, &CompressionPage::follow);
    for (const MeterPage* page : std::as_const(m_pages))
        connect(page, &MeterPage::codeChosen, &links, &document::Links::showCode);
    showView(View::Overview);
    showReport();
}

void MeterPanel::addPage(MeterPage* page, const QString& name, const QString& purpose) {
    auto* button = new QToolButton;
    button->setText(name);
    button->setAccessibleName(name);
    button->setToolTip(purpose);
    button->setCheckable(true);
    common::setLook(button, "mode", "true");
    m_buttons->addButton(button, m_stack->addWidget(page));
    m_tools->addWidget(page->tools() ? page->tools() : new QWidget);
    m_pages << page;
}

void MeterPanel::showView(View view) {
    const auto index = static_cast<int>(view);
    m_buttons->button(index)->setChecked(true);
    m_tools->setCurrentIndex(index);
    m_stack->setCurrentIndex(index);
    setFocusProxy(m_pages[index]);
}

void MeterPanel::showSize(const lang::CodeSize& size) {
    m_overview->showSize(size);
}

void MeterPanel::showReport() {
    for (MeterPage* page : std::as_const(m_pages))
        page->setReport(m_reporter.report());
    const int safe = m_reporter.report()->safeTokens();
    m_buttons->button(static_cast<int>(View::Savings))
        ->setText(safe > 0 ? tr("Savings (%1)").arg(MeterTexts::change(-safe)) : tr("Savings"));
}

void MeterPanel::apply(const CostReport& report, const lang::Combination& combination) {
    // The list is about to be replaced by that of the newer code.
    if (!m_reporter.isCurrent() || &report != m_reporter.report().get() || combination.edits.empty())
        return;
    const QString tokens = MeterTexts::amount(combination.tokens, Measure::Tokens);
    std::vector<lang::FileEdit> edits = lang::toFileEdits(report.analysis.source(), combination.edits);
    if (const std::optional<cart::Message> harm = harmToOthers(m_document, edits)) {
        emit noticed(
            tr("Nothing was changed, since another cart needs that code. %1").arg(common::shownMessage(*harm)));
        return;
    }
    if (edits.empty() || !m_document.editCode(std::move(edits), {tr("Save %1").arg(tokens)})) {
        emit noticed(tr("These savings cannot be applied together. Apply them one at a time."));
        return;
    }
    emit noticed(tr("Saved %1").arg(tokens));
    m_reporter.hurry();
}

} // namespace meter
