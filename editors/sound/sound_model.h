#pragma once

#include "audio/editing/note_edits.h"
#include "sound/sound_uses.h"

#include <QObject>

#include <functional>

namespace document {
class Document;
struct DataEdit;
} // namespace document

namespace sound {

struct IndexSpan {
    int first = 0, count = 1;

    static IndexSpan between(int one, int other) { return {std::min(one, other), std::abs(one - other) + 1}; }
    int last() const { return first + count - 1; }
    int end() const { return first + count; }
    bool has(int at) const { return at >= first && at < end(); }
    bool operator==(const IndexSpan&) const = default;
};

/// What new notes are made of.
struct NoteBrush {
    static constexpr int lastOctave = 4;

    /// Its pitch is not used.
    audio::Note note{.volume = 5};
    /// Of the lower row of piano keys.
    int octave = 2;
    /// How many rows the cursor goes on after a note.
    int step = 1;
    audio::Scale scale;
    bool snaps = false;
};

/// The document's sound as the editors see it, and which part of it they have open.
class SoundModel : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(audio::Bank&)>;

    explicit SoundModel(document::Document& document);

    document::Document& document() const { return m_document; }
    const audio::Bank& bank() const { return m_bank; }

    /// One undo step, or part of a gesture. If `change` throws cart::Error, the user is told and nothing changes.
    bool edit(const QString& stepName, const Change& change, int gesture = 0);
    /// As edit(). What `more` then does to the document is part of the same step.
    bool editWith(const QString& stepName, const Change& change, const std::function<void()>& more);
    /// False if `work` threw cart::Error, which is passed on as refused().
    bool attempt(const std::function<void()>& work);
    int newGesture();

    QString name(Kind kind, int number) const;
    void setName(Kind kind, int number, const QString& name);
    /// The code is analysed when this is first called after a change.
    std::vector<SoundUse> codeUses(Kind kind, int number) const;
    /// Whether a table has it in a column of sounds.
    bool isInTable(int sfx) const;
    /// Blank, unnamed, and not used by music, code or a table.
    audio::Slots freeSlots() const;

    Kind page() const { return m_page; }
    int sfx() const { return m_sfx; }
    int pattern() const { return m_pattern; }
    IndexSpan selectedPatterns() const { return m_patterns; }
    void setPage(Kind page);
    void setSfx(int sfx);
    /// With `extend`, selects from the last pattern that was set without.
    void setPattern(int pattern, bool extend = false);
    void selectPatterns(IndexSpan patterns);
    /// Shows the pattern, and keeps a selection of several.
    void followPattern(int pattern);
    /// Opens it on its page, and asks for the editor to be shown.
    void show(Kind kind, int number);

    const NoteBrush& brush() const { return m_brush; }
    void setBrush(const NoteBrush& brush);

signals:
    void bankChanged();
    /// The page, the sfx, the pattern or the selected patterns.
    void selectionChanged();
    /// The user chose patterns.
    void patternsChosen();
    /// Either of the first two, a name, or the code.
    void changed();
    void brushChanged();
    void opened();
    void wanted();
    /// Why something was not done; and a remark on something that was.
    void refused(const QString& message);
    void noticed(const QString& message);

private:
    void commit(const audio::Bank& bank, const QString& stepName, int gesture);
    void reload();
    void follow(const document::DataEdit& edit);

    document::Document& m_document;
    /// The document's data in the form that the synth reads.
    audio::Bank m_bank;
    mutable std::optional<std::vector<SoundUse>> m_codeUses;
    mutable std::optional<audio::Slots> m_inTables;
    Kind m_page = Kind::Sfx;
    int m_sfx = 0;
    int m_pattern = 0;
    int m_patternAnchor = 0;
    IndexSpan m_patterns;
    NoteBrush m_brush;
};

} // namespace sound
