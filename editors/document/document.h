#pragma once

#include "document/project.h"

namespace document {

/// The cart that is in front, as the editors see it. They keep no copy of it: they edit it here, and follow the
/// signals, whichever cart of the project it is.
class Document : public CartSignals {
    Q_OBJECT

public:
    /// It shows the project's first cart, also after a restart, and any cart in which a step is undone. The project
    /// outlives it.
    explicit Document(Project& project);

    Project& project() const { return m_project; }
    OpenCart& openCart() const { return *m_cart; }
    void show(OpenCart& cart);
    /// Has the editors leave their places in openCart() now; or go to those that are there.
    void notePlaces() { emit leaving(); }
    void goToPlaces() { enter(*m_cart); }
    /// Brings a cart that has that file to the front, unless this one has. False if none has.
    bool showUserOf(const std::string& file);
    /// These two start the project afresh. The second throws cart::Error, and then changes nothing.
    void reset(cart::Cart cart = {}) { m_project.restart(std::move(cart)); }
    void open(const QString& path);

    const cart::Cart& cart() const { return m_cart->cart(); }
    /// Absolute; both are empty until the cart is first saved.
    QString path() const { return m_cart->path(); }
    QString folder() const;
    /// For the user, and as in lang::Position.
    QString name() const;
    const std::string& file() const { return m_cart->buffer().name(); }
    bool isModified() const { return m_cart->isModified(); }
    QUndoStack& history() { return m_project.history(); }

    /// As OpenCart has them. After each change the analysis is made on another thread, and analysed() follows.
    std::shared_ptr<const lang::Source> source() const { return m_cart->source(); }
    SharedAnalysis analysis() const { return m_cart->analysis(); }
    bool isAnalysed() const { return m_cart->isAnalysed(); }
    project::OutputGuard outputGuard() const { return m_cart->outputGuard(); }

    /// Of the cart or an included file. Null if that cannot be read.
    const std::string* code(const std::string& file) const;
    /// False for a file that is only open for editing, and is not named like Lua: notes, or a build script.
    bool isPico8Code(const std::string& file) const;
    /// What a file is called now, since a position may be from before it was renamed.
    std::string currentName(const std::string& file) const;
    /// As Project::editCode().
    bool editCode(std::vector<lang::FileEdit> edits, const Step& step);
    /// Makes the cart's data equal to `data`. If it already is, there is no step.
    void editData(const cart::Data& data, const Step& step);
    int newGesture() { return m_project.newGesture(); }
    void setLabel(const std::optional<cart::Picture>& label, const Step& step);
    /// Empty if there is none. A key is a word in lower case, such as "flag.3"; the value is any text.
    QString note(const QString& key) const;
    /// An empty value removes the note.
    void setNote(const QString& key, const QString& value, const QString& stepName);

signals:
    /// Another cart may be about to come to the front. Editors leave their places in openCart().
    void leaving();
    /// Another cart is in front, of this project or of a new one.
    void opened();

private:
    void enter(OpenCart& cart);

    Project& m_project;
    OpenCart* m_cart = nullptr;
};

} // namespace document
