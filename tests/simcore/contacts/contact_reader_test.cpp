#include "tests/support/allocations.h"
#include "tests/support/stage_rig.h"
#include "tests/support/suite.h"

class ContactReaderTest : public QObject {
    Q_OBJECT

private slots:
    void discardsTheDistantKeepsTheClosestAndAllocatesNothing() {
        StageRig rig;
        btDispatcher& dispatcher = rig.kit.dispatcher;
        std::mt19937 random(1);
        std::map<std::uint64_t, float> closest;
        ContactCounts wanted;
        for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
            btPersistentManifold& manifold = *dispatcher.getManifoldByIndexInternal(i);
            for (int j = 0; j < manifold.getNumContacts(); ++j, ++wanted.raw) {
                const float separation = static_cast<float>(random() % 40) / 1001 - 0.02F;
                manifold.getContactPoint(j).setDistance(separation);
                if (separation > ContactReader::farthest) continue;
                ++wanted.kept;
                float& least = closest[Actor::of(manifold.getBody0()).id + Actor::of(manifold.getBody1()).id];
                least = std::min(least, separation - 1);
            }
        }
        ContactReader reader;
        reader.read(dispatcher);
        const std::size_t before = allocations();
        reader.read(dispatcher);
        QCOMPARE(allocations(), before);
        QVERIFY(wanted.raw > 4400 && reader.counts().raw == wanted.raw &&
                reader.counts().kept == wanted.kept);
        QCOMPARE(reader.counts().merged, 250);
        for (const ContactReader::Merged& merged : reader.merged())
            QCOMPARE(merged.closest.separation - 1, closest.at(merged.key.one));
    }
};

SUITE(ContactReaderTest);

#include "contact_reader_test.moc"
