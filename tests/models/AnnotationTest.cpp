#include "models/base/Error.h"
#include "models/session/Annotations.h"
#include "models/session/SessionEditor.h"
#include "models/storage/FileEdits.h"
#include "models/storage/SessionFormat.h"
#include "models/storage/SessionReader.h"
#include "models/storage/SessionWriter.h"
#include "tests/support/FakeRoot.h"
#include "tests/support/Paths.h"
#include "tests/support/Sessions.h"
#include "tests/support/TestMain.h"

namespace countertop::test {
namespace {

std::vector<Marker> markersIn(const Session& session)
{
    return {session.markers().begin(), session.markers().end()};
}

/// A file as the window has it open.
struct EditedFile {
    QString path;
    std::shared_ptr<Session> session = std::make_shared<Session>(openSession(path).session);
    SessionEditor editor{session, std::bind_front(&editSessionFile, path, session->start())};
    QString failure;

    explicit EditedFile(QString file)
        : path(std::move(file))
    {
        QObject::connect(&editor, &SessionEditor::storeFailed, [this](const QString& why) { failure = why; });
    }

    Session reopened() const { return openSession(path).session; }
};

Session tenWattsForTenSeconds()
{
    Session session = makeSession({makeCounter("power/cpu", Kind::Amount, Unit::Joule)});
    for (Duration time = 0s; time < 10s; time += 1s)
        session.append(std::vector{record(0, time, time + 1s, 10)}, at(time + 1s));
    return session;
}

} // namespace

class AnnotationTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatTakesEditsAndKeepsItsSamples_data()
    {
        QTest::addColumn<QString>("fixture");
        for (const char* name :
             {"format-4.ctop", "format-4-interrupted.ctop", "format-4-machines.ctop", "format-4-long.ctop"})
            QTest::newRow(name) << name;
    }

    void everyFormatTakesEditsAndKeepsItsSamples()
    {
        QFETCH(const QString, fixture);
        const QTemporaryDir folder;
        const QByteArray bytes = contentsOf(fixturePath(fixture));
        writeFile(folder.filePath("original.ctop"), bytes);
        writeFile(folder.filePath("x.ctop"), bytes);
        const SavedSession original = openSession(folder.filePath("original.ctop"));

        EditedFile file(folder.filePath("x.ctop"));
        const Marker range{original.session.range().begin, "'); DROP TABLE markers; --", 1ms};
        file.editor.addMarker(range);
        const EditedFile opensBetween(file.path);
        const QString notes(3'000'000, 'n');
        file.editor.attach(notesAttachment, notes);
        QCOMPARE(file.failure, QString());

        const SavedSession edited = openSession(file.path);
        QCOMPARE(edited.state, original.state);
        QCOMPARE(edited.session.markers().size(), original.session.markers().size() + 1);
        QCOMPARE(markersIn(edited.session), markersIn(*file.session));
        QVERIFY(notesOf(edited.session) == notes);
        QCOMPARE(Database(file.path, Database::Access::Untouched).integer("PRAGMA user_version"), 4);
        // Those who had it open have not read a sample until now.
        for (const Session* session : {&edited.session, &file.editor.session(), &opensBetween.editor.session()}) {
            for (const CounterIndex counter : original.session.catalogue().all())
                QVERIFY(samplesOf(*session, counter) == samplesOf(original.session, counter));
            QCOMPARE(session->damagedBlocks(), 0);
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), (QStringList{"original.ctop", "x.ctop"}));
    }

    void undoAndRedoReachTheFile()
    {
        const QTemporaryDir folder;
        SessionWriter::save(tenWattsForTenSeconds(), folder.filePath("x.ctop"), Overwrite::No);
        EditedFile file(folder.filePath("x.ctop"));
        const Marker twin{at(1s), "twin"};
        const Marker moved{at(2s), "twin"};
        file.editor.addMarker(twin);
        file.editor.addMarker(twin);
        file.editor.replaceMarker(twin, moved);
        file.editor.removeMarkers({twin, moved});
        QVERIFY(file.reopened().markers().empty());
        file.editor.undo();
        QCOMPARE(markersIn(file.reopened()), (std::vector{twin, moved}));
        QCOMPARE(file.editor.undoAction(), "Move");
        file.editor.undo();
        QCOMPARE(markersIn(file.reopened()), (std::vector{twin, twin}));
        file.editor.redo();
        QCOMPARE(markersIn(file.reopened()), (std::vector{twin, moved}));

        file.editor.attach("notes", "x");
        file.editor.attach("notes", {});
        QVERIFY(file.reopened().attachments().isEmpty());
    }

    void aFileThatCannotTakeAnEditStaysAsItWas()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("x.ctop");
        SessionWriter::save(tenWattsForTenSeconds(), path, Overwrite::No);
        const QByteArray before = contentsOf(path);
        EditedFile file(path);
        QFile::setPermissions(path, QFile::ReadOwner);
        file.editor.addMarker({at(1s), "kept"});
        VERIFY_CONTAINS(file.failure, "read-only");
        QVERIFY(file.editor.hasUnstored() && contentsOf(path) == before);

        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        file.editor.addMarker({at(2s), "too"});
        QVERIFY(!file.editor.hasUnstored());
        QCOMPARE(file.reopened().markers().size(), 2U);

        SessionWriter::save(tenWattsForTenSeconds(), path, Overwrite::Yes, {}, between(1s, 9s));
        file.editor.addMarker({at(3s), "of the old one"});
        VERIFY_CONTAINS(file.failure, "replaced");
        QVERIFY(file.reopened().markers().empty());
    }

    void anEditThatFailsHalfwayLeavesNoTrace()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("x.ctop");
        SessionWriter::save(tenWattsForTenSeconds(), path, Overwrite::No);
        const SessionEdit edit{.added = {{at(1s), "first"}}, .attachments = {{"notes", QString(65 << 20, 'n')}}};
        QVERIFY_THROWS_EXCEPTION(Error, editSessionFile(path, testStart, {&edit, 1}));
        QVERIFY(openSession(path).session.markers().empty());
    }

    void aSavedRangeSplitsSamplesAndRanges()
    {
        Session session = tenWattsForTenSeconds();
        session.addMarkers(std::vector<Marker>{{at(1s), "across", 3s}, {at(2s), "before"}, {at(5s), "inside"}});
        const QTemporaryDir folder;
        SessionWriter::save(session, folder.filePath("x.ctop"), Overwrite::No, {}, between(2500ms, 6250ms));

        const Session part = openSession(folder.filePath("x.ctop")).session;
        QCOMPARE(part.range(), between(2500ms, 6250ms));
        QCOMPARE(part.start().wallTime, testStart.wallTime + 2500ms);
        QCOMPARE(part.series(CounterIndex{0}).tally(allTime).integral, 37.5);
        QCOMPARE(markersIn(part), (std::vector<Marker>{{at(2500ms), "across", 1500ms}, {at(5s), "inside"}}));
    }

    void rangesAreFoundByNameAndNumber()
    {
        Session session = tenWattsForTenSeconds();
        session.addMarkers(
            std::vector<Marker>{{at(1s), "a", 1s}, {at(3s), "a", 1s}, {at(5s), "b#1", 1s}, {at(6s), "c"}});
        QCOMPARE(findNamedRange(session, "a#2"), between(3s, 4s));
        QCOMPARE(findNamedRange(session, "b#1"), between(5s, 6s));
        for (const char* wrong : {"a", "a#3", "a#0", "c", ""})
            QVERIFY_THROWS_EXCEPTION(UsageError, findNamedRange(session, wrong));
    }

    void aStreamNamesRanges()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("x.jsonl"), "{\"countertop\": 1}\n"
                                              "{\"t\": 5e9, \"mark\": \"start\"}\n"
                                              "{\"t\": 7e9, \"mark\": \"load\", \"since\": 6e9}\n"
                                              "{\"t\": 8e9, \"mark\": \"early\", \"since\": 1e9}\n"
                                              "{\"t\": 9e9, \"mark\": \"wrong\", \"since\": 10e9}\n");
        EditedFile file(folder.filePath("x.jsonl"));
        const Timestamp start = file.session->start().time;
        QCOMPARE(markersIn(*file.session),
                 (std::vector<Marker>{
                     {start, "start"}, {start, "early", 3s}, {start + 1s, "load", 1s}, {start + 4s, "wrong"}}));
        VERIFY_CONTAINS(openSession(file.path).faults.join(' '), "\"since\" has to be a time before");

        file.editor.attach(notesAttachment, "x");
        VERIFY_CONTAINS(file.failure, "x.jsonl is a log");
    }
};

const bool hasAnnotationTest = registerTest<AnnotationTest>();

} // namespace countertop::test

#include "AnnotationTest.moc"
