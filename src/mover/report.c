// What a move reports: its contacts and its zones.
#include "base/exact.h"

#include "mover/mover.h"

// Two contacts with one piece are on the same wall when their normals are within 2.6 degrees.
#define SAME_WALL_COSINE 0.999

// Two normals that are equal but for rounding.
#define SAME_NORMAL_COSINE (1 - 1e-12)

// A piece is listed once as a floor or a ceiling, and once for each of its walls.
static bool is_listed(const SureMoveResult *result, const SureContact *contact)
{
    for (int i = 0; i < result->contact_count; i++) {
        const SureContact *other = &result->contacts[i];
        if (piece_compare(&other->piece, &contact->piece) == 0 && other->side == contact->side &&
            (contact->side != SURE_SIDE_WALL ||
             vec_dot(other->normal, contact->normal) > SAME_WALL_COSINE)) {
            return true;
        }
    }
    return false;
}

// Adds a contact, keeping those from `sorted_from` on in the order of their pieces.
SURE_INLINE void list_contact(SureMoveResult *result, const SureContact *contact, int sorted_from)
{
    if (is_listed(result, contact)) {
        return;
    }
    int at = result->contact_count;
    if (at < SURE_MAX_CONTACTS) {
        result->contact_count++;
    } else {
        result->flags |= SURE_MOVED_MORE_CONTACTS;
        at = SURE_MAX_CONTACTS - 1;
        if (at < sorted_from || piece_compare(&contact->piece, &result->contacts[at].piece) > 0) {
            return;
        }
    }
    for (; at > sorted_from && piece_compare(&contact->piece, &result->contacts[at - 1].piece) < 0;
         at--) {
        result->contacts[at] = result->contacts[at - 1];
    }
    SURE_ASSERT(at >= 0 && at < result->contact_count);
    result->contacts[at] = *contact;
}

typedef struct SharedHit {
    Move *move;
    const Sweep *sweep;
    const ScanHit *hit;
    SureContact contact;
    int sorted_from;
} SharedHit;

static void list_shared_hit(const Facet *facet, void *context)
{
    SharedHit *shared = context;
    const Impact *first = &shared->hit->impact;
    Impact impact;
    if (sure_scan_test(&shared->move->scan, shared->sweep, facet, &impact) &&
        vec_dot(impact.normal, first->normal) > SAME_NORMAL_COSINE &&
        fabs(impact.time - first->time) * vec_length(shared->sweep->motion) <= SURE_SKIN) {
        shared->contact.piece = source_piece(&facet->source);
        list_contact(shared->move->result, &shared->contact, shared->sorted_from);
    }
}

SURE_EXTERN_INLINE void sure_report_hit(Move *move, const Sweep *sweep, const ScanHit *hit,
                                        SureSide side)
{
    SureVec2 normal = hit->impact.normal;
    SureVec2 feet = move->after.position;
    double closing = vec_dot(normal, vec_sub(hit->facet.source.motion, sweep->motion));
    SureContact contact = {source_piece(&hit->facet.source), feet, normal,
                           closing * move->body->internal.rate, side};
    list_contact(move->result, &contact, SURE_MAX_CONTACTS);
    if (hit->shared && !(move->before.flags & side_flag(side, normal))) {
        SharedHit shared = {move, sweep, hit, contact, move->result->contact_count};
        sure_scan_facets(&move->scan, shell_path_bounds(&move->scan.shell, feet, feet),
                         list_shared_hit, &shared);
    }
}

// Whether a contact is with more of a wall that one of the first `count` met, in whichever piece.
static bool continues_listed_wall(const SureMoveResult *result, int count,
                                  const SureContact *contact)
{
    for (int i = 0; i < count && contact->side == SURE_SIDE_WALL; i++) {
        const SureContact *other = &result->contacts[i];
        if (vec_dot(other->normal, contact->normal) > SAME_NORMAL_COSINE &&
            fabs(vec_dot(other->normal, vec_sub(contact->position, other->position))) <=
                SURE_SKIN) {
            return true;
        }
    }
    return false;
}

// Each slice meets a wall afresh, and a seam in it must not show in the order of the contacts.
void sure_report_slice(SureMoveResult *result, const SureMoveResult *slice)
{
    int earlier = result->contact_count;
    result->flags |= slice->flags;
    for (int i = 0; i < slice->contact_count; i++) {
        if (!continues_listed_wall(result, earlier, &slice->contacts[i])) {
            list_contact(result, &slice->contacts[i], SURE_MAX_CONTACTS);
        }
    }
}

SURE_EXTERN_INLINE void sure_report_floor(Move *move, const Facet *facet, SureVec2 normal)
{
    SureContact contact = {source_piece(&facet->source), move->after.position, normal, 0,
                           SURE_SIDE_FLOOR};
    list_contact(move->result, &contact, SURE_MAX_CONTACTS);
}

void sure_report_zones(Move *move)
{
    const PieceSearch *search = &move->scan.search;
    ZonePath path = {search->world,    search->tick, search->filter.mask,
                     move->scan.shell, move->path,   move->waypoint_count};
    sure_list_zones(&path, move->result);
}
