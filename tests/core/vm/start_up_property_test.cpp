#include "support/edited_code.h"

#include <QTest>

#include <random>

using namespace support;

namespace {

/// %1 is a statement's id, and %2 and %3 are the numbers that edits change.
constexpr auto statementForms = std::to_array<const char*>({
    "g%1=%2*scale+%3",
    "add(foes,{id=%1,x=%2,hits=0,kind=%3&1==0 and kinds.a or kinds.b})",
    "add(walls,setmetatable({id=%1,pos={x=%2+offset,y=%3},hits=0},%3&1==0 and class or nil))",
    "add(stars,{id=%1,phase=rnd(%2),size=flr(rnd(%3)),hits=0,get=function() return %1+offset end})",
    "g%1=split('%2,5,'..sub('6,7,8,9,',1,(%3&3)*2)..'end')",
    "g%1=counter(%2+%3)",
    "poke(0x4300+%1,%2) sset(%1,0,%3)",
    "g%1=({foes,kinds.a,kinds.b,class})[((%2+%3)&3)+1]",
    "kinds.a[%1+1000]=%2>%3 or nil",
    "marks[%3&1==0 and kinds.a or kinds.b]=%1+%2",
    "local v%1={%2} function g%1() return v%1[1]+%3 end",
});

/// Play touches only `hits`, counters, `score`, and what is in the lists, and goes by ids below `first`. So it does the
/// same in every version. With X held it prints all that there is, with a number for each table that it meets again.
constexpr const char* frame = R"(
function _update60()
 frames+=1
 if frames==2 then
  mine={id=-1}
  for list in all{foes,walls,stars,tiles} do
   for thing in all(list) do
    if thing.id<first then
     thing.hits+=thing.id
     if (thing.id%3==0) del(list,thing)
    end
   end
   add(list,mine)
  end
  for id=1,first-1 do if (type(_ENV["g"..id])=="function") _ENV["g"..id](1)
  end
  score=99 kinds.b.hits=4 poke(0x43ff,3) mset(20,0,3)
 end
 if (not btn(5)) return
 local seen,count={},0
 local function show(v)
  if (type(v)=="function") return "f"..v(0)
  if (type(v)!="table") return tostr(v,1)
  if (seen[v]) return "#"..seen[v]
  count+=1 seen[v]=count
  local s="{"
  for key in all(split"id,x,y,hits,kind,pos,phase,size,get,hp,speed,a,b") do s..=show(rawget(v,key)).."," end
  -- a new item may come before or after the one that play has added
  for item in all(v) do if (item!=mine) s..=show(item)..","
  end
  s..=#v
  if (v==kinds.a) for id=1,25 do s..=tostr(v[id+1000]) end
  return s..show(getmetatable(v)).."}"
 end
 local s=show{foes,walls,stars,tiles,kinds,class,score,offset}..show(marks[kinds.a])..show(marks[kinds.b])
 for id=1,25 do s..=show(_ENV["g"..id])..peek(0x4300+id)..sget(id,0) end
 for x=0,20 do s..=mget(x,0) end
 printh(s..peek(0x43ff))
end
function _draw() end)";

/// A cart that makes things of all kinds as it starts, and random edits of it.
class World {
public:
    explicit World(unsigned seed) : m_random(seed) {
        for (int count = pick(14); count > 0; --count)
            insert();
        for (int count = pick(5); count > 0; --count)
            paint();
        m_first = m_nextId;
    }

    /// Some numbers change, and one thing may come or go.
    void edit() {
        const int kind = pick(6);
        if (kind == 0)
            insert();
        else if (kind == 1 && !m_statements.empty())
            m_statements.erase(m_statements.begin() + pick(m_statements.size()));
        else if (kind == 2)
            paint();
        else if (kind == 3 && !m_tiles.empty())
            m_tiles.erase(std::next(m_tiles.begin(), pick(m_tiles.size())));
        for (int count = pick(3) + (kind > 3 ? 1 : 0); count > 0; --count) {
            const bool isOfAll = m_statements.empty() || pick(3) == 0;
            int& number =
                isOfAll ? m_constants.at(pick(4)) : m_statements[pick(m_statements.size())].numbers.at(pick(2));
            number = 1 + pick(15);
        }
    }

    cart::Cart cart() const {
        std::array<QString, 2> parts;
        for (const Statement& statement : m_statements) {
            const QString text = statementForms.at(statement.form);
            parts.at(statement.isInInit) +=
                text.arg(statement.id).arg(statement.numbers[0]).arg(statement.numbers[1]) + '\n';
        }
        const QString code =
            QStringLiteral(
                "first,frames,score,scale=%1,0,0,%2 local offset=%3\n"
                "foes,walls,stars,tiles,marks={},{},{},{},{} kinds={a={hp=%4},b={hp=2,hits=0}}\n"
                "class={speed=%5} class.__index=class\n"
                "function counter(step) local n=0 return function(by) n+=by return n..':'..step end end\n"
                "%6function _init()\n%7for x=0,15 do if mget(x,0)>0 then\n"
                "add(tiles,{id=mget(x,0)-100,tile=mget(x,0),x=x,phase=rnd(),hits=0}) mset(x,0,0) end end end")
                .arg(m_first)
                .arg(m_constants[0])
                .arg(m_constants[1])
                .arg(m_constants[2])
                .arg(m_constants[3])
                .arg(parts[0], parts[1]);
        cart::Cart cart = cartOf(code.toStdString() + frame);
        for (const auto& [x, id] : m_tiles)
            cart.data[cart::layout::map + x] = 100 + id;
        return cart;
    }

private:
    struct Statement {
        int id, form;
        bool isInInit;
        std::array<int, 2> numbers;
    };

    int pick(size_t count) { return static_cast<int>(m_random() % count); }
    void insert() {
        const Statement statement{m_nextId++,
                                  pick(2) ? 1 + pick(3) : pick(statementForms.size()),
                                  pick(2) == 0,
                                  {1 + pick(15), 1 + pick(15)}};
        m_statements.insert(m_statements.begin() + pick(m_statements.size() + 1), statement);
    }
    void paint() {
        const int id = m_nextId++;
        m_tiles[pick(16)] = id;
    }

    std::mt19937 m_random;
    std::vector<Statement> m_statements;
    std::array<int, 4> m_constants{1, 2, 3, 4};
    std::map<int, int> m_tiles;
    int m_nextId = 1, m_first = 0;
};

QString stateOf(TestConsole& console) {
    console.run(3);
    console.input.buttons[0] = console::ButtonX;
    QString shown = console.run(1);
    console.input.buttons[0] = 0;
    shown += console.run(4);
    return console.error().isEmpty() ? shown : console.error();
}

} // namespace

class StartUpPropertyTest : public QObject {
    Q_OBJECT

private slots:
    /// Unless it says that it had to guess, which must be rare.
    void anEditedGameEqualsAFreshOneThatWasPlayedTheSame() {
        constexpr int editsOfEach = 6;
        const int carts = std::max(100, qEnvironmentVariableIntValue("CARTWRIGHT_EDITED_CARTS"));
        int guesses = 0;
        for (int seed = 0; seed < carts; ++seed) {
            World world(seed);
            TestConsole console(world.cart());
            QVERIFY2(stateOf(console).startsWith('{'), qPrintable(console.error()));
            for (int count = 0; count < editsOfEach; ++count) {
                const std::string before = world.cart().code;
                world.edit();
                const vm::EditReport report = console.machine->edit(gameOf(world.cart()));
                if (staleIn(report).contains("guess which item")) {
                    ++guesses;
                    break;
                }
                TestConsole fresh(world.cart());
                const QString edited = staleIn(report) + stateOf(console);
                const QString wanted = stateOf(fresh);
                for (const std::string& code : {before, world.cart().code}) {
                    if (edited != wanted)
                        qInfo("%s", code.substr(0, code.find(frame)).c_str());
                }
                QVERIFY2(
                    edited == wanted,
                    qPrintable(QStringLiteral("seed %1, edit %2\n%3\n%4").arg(seed).arg(count).arg(edited, wanted)));
            }
        }
        qInfo("%d guesses", guesses);
        QVERIFY2(guesses < carts * editsOfEach / 50, qPrintable(QString::number(guesses)));
    }
};

QTEST_APPLESS_MAIN(StartUpPropertyTest)
#include "start_up_property_test.moc"
