// Made from the OpenAPI document by `npm run generate:client`. Do not edit.

export interface components {
    schemas: {
        Acceptance: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description True gives their marks to those who had the seats at the table's last roll, if they are still at the table. */
            keepMarks?: boolean;
        };
        AcceptedTaps: {
            changes: components["schemas"]["SheetChange"][];
            /** @description Marks that go to someone else because the chairs have changed. `from` is what `keepMarks` would give. */
            movedMarks: components["schemas"]["SheetChange"][];
            nextSeating: (string | null)[][] | null;
            /** @description Its place among the night's late taps. */
            number: number;
            /** @description The tally that accepting them reports. */
            result: components["schemas"]["LateResult"];
            round: number;
            roundChanges: components["schemas"]["SheetChange"][];
            /** @enum {string} */
            status: "waiting" | "accepted" | "dismissed";
            table: number;
            /** @description The table as it stands. Null if it is no longer in the round. */
            tally: components["schemas"]["Tally"] | null;
            /** @description How many rolls, turns, undos and reports it holds. */
            taps: number;
        };
        Account: {
            /** @description What she has paid beyond her charges. It pays for her next nights. */
            credit: number;
            name: string | null;
            /** @description Her charges, with any debt carried in, beyond what she has paid. */
            owes: number;
            /** @description Her payments in this season, and her charges on nights that are not tracked. */
            paid: number;
            /** Format: uuid */
            playerId: string;
            /** @description Her prizes from finished nights, paid out or not, and her awards. */
            won: number;
        };
        Accounts: {
            /** @description For organisers: what `carriedIn` is made of. */
            carried?: components["schemas"]["CarriedParts"];
            /** @description The earlier season's kitty and credits, less its debts; and what later seasons took in for this one's debts. */
            carriedIn: number;
            currency: string;
            /** @description By name. A member's key sees only her own row. */
            items: components["schemas"]["Account"][];
            /** @description The earlier season's kitty, the finished nights' and the entries together. */
            kitty: number;
            nextCursor: string | null;
            /** @description For organisers: the finished nights, earliest first. */
            nights?: components["schemas"]["NightAccount"][];
            /** @description For organisers. */
            totals?: components["schemas"]["AccountTotals"];
        };
        AccountTotals: {
            credit: number;
            /** @description Paid, but in no pot nor in the kitty: the same as `credit`. */
            outsidePots: number;
            owes: number;
            paid: number;
            /** @description Of the finished nights. */
            pots: number;
            won: number;
        };
        ActionContent: {
            column?: number;
            dice?: number[];
            moves?: components["schemas"]["GlassStep"][];
            opponent?: number;
            /** @description The server threw the dice. */
            random?: boolean;
            self?: number;
            /** @enum {string} */
            side?: "a" | "b";
            skunk?: boolean;
            spectators?: number;
            /** @enum {string} */
            type: "roll" | "choose-starter" | "move" | "toast" | "pick-up" | "share" | "resign" | "report";
            /** @enum {string} */
            winner?: "a" | "b";
        };
        ActionEntry: {
            /** @description For `toast`: the glass that the caller drinks. */
            column?: number;
            /** @description For `roll`. In the roll for the start, a's die and then b's. */
            dice?: number[];
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description For `move`, in either order. */
            moves?: components["schemas"]["GlassStep"][];
            /** @description The match's `nextAction`. */
            number: number;
            /** @description For `share`. */
            opponent?: number;
            /**
             * @description For `roll`, instead of `dice`: the server throws them.
             * @constant
             */
            random?: true;
            /** @description For `share`: the maker's glasses. */
            self?: number;
            /**
             * @description Who starts (`choose-starter`), calls (`toast`) or gives up (`resign`).
             * @enum {string}
             */
            side?: "a" | "b";
            /** @description For `report`; false by default. */
            skunk?: boolean;
            /** @description For `share`. */
            spectators?: number;
            /**
             * @description Decides which of the other fields it takes.
             * @enum {string}
             */
            type: "roll" | "choose-starter" | "move" | "toast" | "pick-up" | "share" | "resign" | "report";
            /**
             * @description For `report`.
             * @enum {string}
             */
            winner?: "a" | "b";
        };
        Arrival: {
            arrived: boolean;
            name: string | null;
            /** Format: uuid */
            nightId: string;
            /** Format: uuid */
            playerId: string;
            sitsWith: string | null;
            /** @description In the answer to a write, if there are any. */
            warnings?: components["schemas"]["Warning"][];
        };
        Attendee: {
            arrived: boolean;
            name: string | null;
            /** @description For organisers, the host and the door. */
            paid?: boolean;
            /** Format: uuid */
            playerId: string;
            /** @description The player whose place she takes. */
            substituteFor: string | null;
        };
        AuditRequest: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        Author: {
            /** Format: uuid */
            keyId: string;
            /** @description The name of the key's player, or its label if it has no player. Null if she was erased. */
            name: string | null;
            /** @description The key's role. */
            role: string;
        };
        BatchAnswer: {
            rolls: components["schemas"]["Roll"][];
            /** @enum {string} */
            roundStatus: "seated" | "playing" | "closing" | "settled";
            tally: components["schemas"]["Tally"];
            /** @description The night's version, with this write in it. */
            version: number;
        };
        Bell: {
            /** @enum {string} */
            cause: "goal" | "hand" | "timer";
            /** @description Null for the timer, and for a ring by hand that no table made. */
            table: number | null;
        };
        /** @description The table is no longer `silent`. */
        BunkoBellConfirmed: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
                table: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "BellConfirmed";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Sent once, when the bell comes to stand. */
        BunkoBellRung: {
            /** Format: date-time */
            at: string;
            data: {
                /** @enum {string} */
                cause: "goal" | "hand" | "timer";
                /** @enum {string} */
                kind: "open" | "close";
                round: number;
                /** @description Null for the timer, and for a ring by hand that no table made. */
                table: number | null;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "BellRung";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The bell no longer stands. */
        BunkoBellTakenBack: {
            /** Format: date-time */
            at: string;
            data: {
                /** @enum {string} */
                kind: "open" | "close";
                round: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "BellTakenBack";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A paper card stands in for her rounds. */
        BunkoCardEntered: {
            /** Format: date-time */
            at: string;
            data: {
                bunkettes: number | null;
                bunkos: number;
                losses: number;
                /** Format: uuid */
                playerId: string;
                points: number | null;
                wins: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardEntered";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Her paper card was taken back. */
        BunkoCardWithdrawn: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "CardWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description More types may be added: pass over those you do not know. */
        BunkoEvent: components["schemas"]["BunkoRollThrown"] | components["schemas"]["BunkoTurnScored"] | components["schemas"]["BunkoRollVoided"] | components["schemas"]["BunkoTallyReported"] | components["schemas"]["BunkoTallyWithdrawn"] | components["schemas"]["BunkoTablesUnreported"] | components["schemas"]["BunkoTablesResumed"] | components["schemas"]["BunkoBellRung"] | components["schemas"]["BunkoBellTakenBack"] | components["schemas"]["BunkoHandRingAdded"] | components["schemas"]["BunkoTimerRanOut"] | components["schemas"]["BunkoHandRingWithdrawn"] | components["schemas"]["BunkoBellConfirmed"] | components["schemas"]["BunkoSilenceEnded"] | components["schemas"]["BunkoRoundSeated"] | components["schemas"]["BunkoSeatsChanged"] | components["schemas"]["BunkoRoundSettled"] | components["schemas"]["BunkoRoundReopened"] | components["schemas"]["BunkoRoundDiscarded"] | components["schemas"]["BunkoLateTapsKept"] | components["schemas"]["BunkoLateTapsAccepted"] | components["schemas"]["BunkoLateTapsDismissed"] | components["schemas"]["BunkoStationaryChanged"] | components["schemas"]["BunkoPlayerJoined"] | components["schemas"]["BunkoPlayerLeft"] | components["schemas"]["BunkoCardEntered"] | components["schemas"]["BunkoCardWithdrawn"] | components["schemas"]["BunkoNightStarted"] | components["schemas"]["BunkoStartTakenBack"] | components["schemas"]["BunkoNightImported"] | components["schemas"]["BunkoNightFinished"];
        /** @description A ring by hand when the closing bell already stood. */
        BunkoHandRingAdded: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
                /** @description Null for the timer, and for a ring by hand that no table made. */
                table: number | null;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HandRingAdded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A closing ring by hand, or by the timer, was taken back. */
        BunkoHandRingWithdrawn: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HandRingWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        BunkoHouseRules: {
            /**
             * @description Whether a player who is scoring rolls on after the bell.
             * @enum {string}
             */
            afterBell?: "stop" | "finish-turn";
            /**
             * @description Which tables may ring the closing bell.
             * @enum {string}
             */
            bell?: "any-table" | "head-table" | "by-hand";
            /** @description A Bunkette scores, and then the dice pass. */
            bunketteEndsTurn?: boolean;
            bunkettePoints?: number;
            bunkoPoints?: number;
            /** @description The points that ring the closing bell. */
            goal?: number;
            /** @description The two pairs at table 1 do not split. */
            headTableKeepsPartners?: boolean;
            /** @description What else the club counts. */
            marks?: components["schemas"]["ClubMark"][];
            /**
             * @description Starts afresh from this preset, whatever the season's rules are.
             * @enum {string}
             */
            preset?: "classic" | "head-table";
            quarters?: number;
            /** @enum {string} */
            rotation?: "ring" | "ladder" | "up-down" | "losers-move" | "winners-move";
            /** @description The server rings the closing bell this long after the opening one. */
            roundSeconds?: number | null;
            /** @description The targets of one quarter. */
            targets?: number[];
            /** @enum {string} */
            tiebreak?: "first-score" | "extra-lap";
            /** @description Three ones, unless the target is 1, wipe out the team's points. */
            wipeout?: boolean;
        };
        /** @description They became the table's reported tally. */
        BunkoLateTapsAccepted: {
            /** Format: date-time */
            at: string;
            data: {
                /** @description Its place among the night's late taps. */
                number: number;
                round: number;
                table: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "LateTapsAccepted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The organiser let the table stand as it was. */
        BunkoLateTapsDismissed: {
            /** Format: date-time */
            at: string;
            data: {
                /** @description Its place among the night's late taps. */
                number: number;
                round: number;
                table: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "LateTapsDismissed";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A table handed in taps for the organiser to accept. */
        BunkoLateTapsKept: {
            /** Format: date-time */
            at: string;
            data: {
                /** @description Its place among the night's late taps. */
                number: number;
                round: number;
                table: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "LateTapsKept";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The night is over. */
        BunkoNightFinished: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightFinished";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The results came from a spreadsheet. */
        BunkoNightImported: {
            /** Format: date-time */
            at: string;
            data: {
                cards: {
                    bunkettes: number | null;
                    bunkos: number;
                    losses: number;
                    /** Format: uuid */
                    playerId: string;
                    points: number | null;
                    wins: number;
                }[];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightImported";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The rules are fixed, and the first round is seated. */
        BunkoNightStarted: {
            /** Format: date-time */
            at: string;
            data: {
                rules: components["schemas"]["BunkoHouseRules"];
                tables: (string | null)[][];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightStarted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A latecomer joined. */
        BunkoPlayerJoined: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PlayerJoined";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description She went home early. */
        BunkoPlayerLeft: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PlayerLeft";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A roll, with the tally that it leaves. A scoreboard applies it, and on any other event reads the round again. */
        BunkoRollThrown: {
            /** Format: date-time */
            at: string;
            data: {
                beforeBell: boolean;
                dice: number[] | null;
                number: number;
                /** @enum {string} */
                outcome: "miss" | "one" | "two" | "bunkette" | "bunko" | "wipeout";
                /**
                 * Format: uuid
                 * @description Who throws: for a ghost's seat, her partner. As the table was seated when it was entered.
                 */
                playerId: string;
                points: number;
                round: number;
                seat: number;
                table: number;
                /** @enum {string} */
                tableStatus: "waiting" | "playing" | "finishing-turn" | "tiebreak" | "done" | "unreported";
                teamPoints: components["schemas"]["TeamPoints"] | null;
                turnSeat: number | null;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RollThrown";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A roll or a turn was undone. */
        BunkoRollVoided: {
            /** Format: date-time */
            at: string;
            data: {
                number: number;
                /**
                 * Format: uuid
                 * @description Who throws: for a ghost's seat, her partner.
                 */
                playerId: string;
                round: number;
                table: number;
                teamPoints: components["schemas"]["TeamPoints"] | null;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RollVoided";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The round was dropped. */
        BunkoRoundDiscarded: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RoundDiscarded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A settled round is under way again. */
        BunkoRoundReopened: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RoundReopened";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A round's seats are known. */
        BunkoRoundSeated: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
                tables: (string | null)[][];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RoundSeated";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Every table is done, and the round counts. */
        BunkoRoundSettled: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
                winners: {
                    playerIds: string[];
                    table: number;
                    /** @description Null at an unreported table. */
                    winner: ("a" | "b") | null;
                }[];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RoundSettled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description People changed chairs at these tables. */
        BunkoSeatsChanged: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
                tables: {
                    seats: (string | null)[];
                    table: number;
                }[];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatsChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The last of the round's silent tables has been heard from. */
        BunkoSilenceEnded: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SilenceEnded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The night is `scheduled` again. */
        BunkoStartTakenBack: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "StartTakenBack";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Who keeps her chair has changed. It does not say who. */
        BunkoStationaryChanged: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "StationaryChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description These tables are no longer unreported. */
        BunkoTablesResumed: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
                tables: number[];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TablesResumed";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The round was forced shut without these tables. */
        BunkoTablesUnreported: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
                tables: number[];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TablesUnreported";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A table's result was entered from paper. */
        BunkoTallyReported: {
            /** Format: date-time */
            at: string;
            data: {
                bunkettes: {
                    [key: string]: number;
                };
                bunkos: {
                    [key: string]: number;
                };
                points: components["schemas"]["TeamPoints"] | null;
                round: number;
                table: number;
                /** @enum {string} */
                winner: "a" | "b";
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TallyReported";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A reported result was taken back. */
        BunkoTallyWithdrawn: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
                table: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TallyWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The round's time ran out when the closing bell already stood. */
        BunkoTimerRanOut: {
            /** Format: date-time */
            at: string;
            data: {
                round: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TimerRanOut";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A whole turn, with the tally that it leaves. A scoreboard can apply it as it does a roll. */
        BunkoTurnScored: {
            /** Format: date-time */
            at: string;
            data: {
                beforeBell: boolean;
                bunkettes: number;
                bunkos: number;
                number: number;
                /**
                 * Format: uuid
                 * @description Who throws: for a ghost's seat, her partner. As the table was seated when it was entered.
                 */
                playerId: string;
                points: number;
                round: number;
                seat: number;
                table: number;
                /** @enum {string} */
                tableStatus: "waiting" | "playing" | "finishing-turn" | "tiebreak" | "done" | "unreported";
                teamPoints: components["schemas"]["TeamPoints"] | null;
                turnSeat: number | null;
                wipeout: boolean;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "TurnScored";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        CardAnswer: {
            /** @description Null if her card does not say. */
            bunkettes: number | null;
            bunkos: number;
            changes: components["schemas"]["SheetChange"][];
            /** @description A paper card stands in for her rounds. */
            fromCard: boolean;
            losses: number;
            marks: {
                [key: string]: number;
            };
            name: string | null;
            /** @description She entered that card herself, and may change it until the finish. */
            ownCard?: boolean;
            /** @description What she scored herself; null if some is not known. */
            ownPoints: number | null;
            /** Format: uuid */
            playerId: string;
            /** @description The sum of what is known; null if nothing is. */
            points: number | null;
            /** @description Her card has points, and no wins or losses. */
            pointsOnly: boolean;
            /** @description Her settled rounds. Empty while a card stands in. */
            rounds: components["schemas"]["SheetRound"][];
            warnings: components["schemas"]["Warning"][];
            wins: number;
            /** @description Null if her card does not say. */
            wipeouts: number | null;
        };
        CardsAnswer: {
            changes: components["schemas"]["SheetChange"][];
            /** @description In the order of the cards. */
            items: components["schemas"]["Sheet"][];
            /** @description Always null: the list is whole. */
            nextCursor: string | null;
            warnings: components["schemas"]["Warning"][];
        };
        CarriedParts: {
            credits: number;
            debts: number;
            kitty: number;
            /** @description Of this season's debts, what was paid in later seasons. */
            paidLater: number;
        };
        Chairs: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            keepMarks?: boolean;
            /** @description The same four. Seats 1 to 4, clockwise; null is a ghost. Team a is seats 1 and 3. */
            seats: (string | null)[];
        };
        ChangedSheet: {
            /** @description Null if her card does not say. */
            bunkettes: number | null;
            bunkos: number;
            changes: components["schemas"]["SheetChange"][];
            /** @description A paper card stands in for her rounds. */
            fromCard: boolean;
            losses: number;
            marks: {
                [key: string]: number;
            };
            name: string | null;
            /** @description She entered that card herself, and may change it until the finish. */
            ownCard?: boolean;
            /** @description What she scored herself; null if some is not known. */
            ownPoints: number | null;
            /** Format: uuid */
            playerId: string;
            /** @description The sum of what is known; null if nothing is. */
            points: number | null;
            /** @description Her card has points, and no wins or losses. */
            pointsOnly: boolean;
            /** @description Her settled rounds. Empty while a card stands in. */
            rounds: components["schemas"]["SheetRound"][];
            wins: number;
            /** @description Null if her card does not say. */
            wipeouts: number | null;
        };
        Climb: {
            /** @description Her lowest rank after any night. */
            from: number;
            /** @description Null if she was erased. */
            name: string | null;
            /** Format: uuid */
            playerId: string;
            /** @description Her rank after the last night. */
            to: number;
        };
        CloseNight: {
            /** @description The fewest. */
            fewest: number;
            /** @description What is compared: `wins`, unless the club keeps none. */
            figure: string;
            /** @description The most that anyone had. */
            most: number;
            /** Format: uuid */
            nightId: string;
            /** Format: date-time */
            startsAt: string;
        };
        Club: {
            currency: string;
            /** Format: uuid */
            id: string;
            name: string;
            public: boolean;
            timeZone: string;
            words: {
                bunkette: components["schemas"]["Word"];
                bunko: components["schemas"]["Word"];
                ghost: components["schemas"]["Word"];
                headTable: components["schemas"]["Word"];
                night: components["schemas"]["Word"];
                quarter: components["schemas"]["Word"];
                wipeout: components["schemas"]["Word"];
            };
        };
        /** @description A player was ticked as here, or the tick was taken back. */
        ClubArrivalChanged: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ArrivalChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A Bunko was undone. */
        ClubBunkoTakenBack: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
                round: number;
                table: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "BunkoTakenBack";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A player rolled a Bunko. */
        ClubBunkoThrown: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
                round: number;
                table: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "BunkoThrown";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        ClubChanges: {
            /** @description USD by default. */
            currency?: string;
            name?: string;
            /** @description Lets anyone read seasons, standings and play without a key. False by default. */
            public?: boolean;
            timeZone?: string;
            /** @description What its pages, mail, calendar and downloads call things. A word that is left out is the usual one. */
            words?: components["schemas"]["ClubWords"];
        };
        /** @description The club's details changed. */
        ClubClubChanged: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ClubChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description More types may be added: pass over those you do not know. */
        ClubEvent: components["schemas"]["ClubPlayerAdded"] | components["schemas"]["ClubPlayerChanged"] | components["schemas"]["ClubPlayerMerged"] | components["schemas"]["ClubPlayerErased"] | components["schemas"]["ClubNightScheduled"] | components["schemas"]["ClubNightChanged"] | components["schemas"]["ClubNightCancelled"] | components["schemas"]["ClubNightDeleted"] | components["schemas"]["ClubHostDeclined"] | components["schemas"]["ClubClubChanged"] | components["schemas"]["ClubSeasonAdded"] | components["schemas"]["ClubSeasonChanged"] | components["schemas"]["ClubSeasonDeleted"] | components["schemas"]["ClubScheduleAdded"] | components["schemas"]["ClubScheduleChanged"] | components["schemas"]["ClubReminderDue"] | components["schemas"]["ClubRemindersChanged"] | components["schemas"]["ClubRsvpChanged"] | components["schemas"]["ClubArrivalChanged"] | components["schemas"]["ClubSeatOpened"] | components["schemas"]["ClubSeatFilled"] | components["schemas"]["ClubNightStarted"] | components["schemas"]["ClubNightFinished"] | components["schemas"]["ClubResultsCorrected"] | components["schemas"]["ClubPayoutRecorded"] | components["schemas"]["ClubPayoutWithdrawn"] | components["schemas"]["ClubPaymentRecorded"] | components["schemas"]["ClubPaymentWithdrawn"] | components["schemas"]["ClubKittyEntryMade"] | components["schemas"]["ClubKittyEntryWithdrawn"] | components["schemas"]["ClubPrizeDecided"] | components["schemas"]["ClubPrizeDecisionWithdrawn"] | components["schemas"]["ClubKeyMade"] | components["schemas"]["ClubKeyChanged"] | components["schemas"]["ClubKeyRevoked"] | components["schemas"]["ClubJoinRequested"] | components["schemas"]["ClubJoinApproved"] | components["schemas"]["ClubJoinDeclined"] | components["schemas"]["ClubMailChoicesChanged"] | components["schemas"]["ClubInvitationsMailed"] | components["schemas"]["ClubMailRetried"] | components["schemas"]["ClubWebhookAdded"] | components["schemas"]["ClubWebhookChanged"] | components["schemas"]["ClubWebhookSecretReplaced"] | components["schemas"]["ClubWebhookDeleted"] | components["schemas"]["ClubRoundSettled"] | components["schemas"]["ClubBunkoThrown"] | components["schemas"]["ClubBunkoTakenBack"] | components["schemas"]["ClubMatchEnded"];
        /** @description A night's host has answered no. */
        ClubHostDeclined: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HostDeclined";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: these players are mailed their links. */
        ClubInvitationsMailed: {
            /** Format: date-time */
            at: string;
            data: {
                playerIds: string[];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "InvitationsMailed";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: she was let in, as this player. */
        ClubJoinApproved: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                playerId: string;
                /** Format: uuid */
                requestId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "JoinApproved";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: she was turned down. */
        ClubJoinDeclined: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                requestId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "JoinDeclined";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: someone asks to join. */
        ClubJoinRequested: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                requestId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "JoinRequested";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a key was relabelled. */
        ClubKeyChanged: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                keyId: string;
                playerId: string | null;
                role: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KeyChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: there is a new key. */
        ClubKeyMade: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                keyId: string;
                playerId: string | null;
                role: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KeyMade";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a key no longer works. */
        ClubKeyRevoked: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                keyId: string;
                playerId: string | null;
                role: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KeyRevoked";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: money went into or out of a kitty. */
        ClubKittyEntryMade: {
            /** Format: date-time */
            at: string;
            data: {
                amount: number;
                /** Format: uuid */
                entryId: string;
                playerId: string | null;
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KittyEntryMade";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a kitty entry was taken back. */
        ClubKittyEntryWithdrawn: {
            /** Format: date-time */
            at: string;
            data: {
                amount: number;
                /** Format: uuid */
                entryId: string;
                playerId: string | null;
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KittyEntryWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: the mail that a player gets was changed. */
        ClubMailChoicesChanged: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MailChoicesChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: mail that had not gone is tried again. */
        ClubMailRetried: {
            /** Format: date-time */
            at: string;
            data: {
                count: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MailRetried";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        ClubMark: {
            /** @description A roll of these three, in any order, earns it and scores as ever. */
            dice?: number[];
            /** @description What the API calls it. Keep it when the mark is renamed. */
            key: string;
            name: string;
        };
        /** @description A Tablero match has a winner. */
        ClubMatchEnded: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                matchId: string;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MatchEnded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A night is off. */
        ClubNightCancelled: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightCancelled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A night was moved, put back on or otherwise changed. */
        ClubNightChanged: {
            /** Format: date-time */
            at: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A night is gone, with its season. */
        ClubNightDeleted: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightDeleted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Play is over. */
        ClubNightFinished: {
            /** Format: date-time */
            at: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightFinished";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A night is in the calendar. */
        ClubNightScheduled: {
            /** Format: date-time */
            at: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightScheduled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Play has begun. */
        ClubNightStarted: {
            /** Format: date-time */
            at: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightStarted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: all that a player has paid for a night. */
        ClubPaymentRecorded: {
            /** Format: date-time */
            at: string;
            data: {
                amount: number;
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PaymentRecorded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a payment was taken back. */
        ClubPaymentWithdrawn: {
            /** Format: date-time */
            at: string;
            data: {
                amount: number;
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PaymentWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A night's prizes were paid out. */
        ClubPayoutRecorded: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PayoutRecorded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The record of a pay-out was taken back. */
        ClubPayoutWithdrawn: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PayoutWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Someone is new on the roster. */
        ClubPlayerAdded: {
            /** Format: date-time */
            at: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PlayerAdded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A player's details changed, or her merge was undone. */
        ClubPlayerChanged: {
            /** Format: date-time */
            at: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PlayerChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A person's name and details are gone. Remove your copies too. */
        ClubPlayerErased: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PlayerErased";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A duplicate was merged into the player who remains. */
        ClubPlayerMerged: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                into: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PlayerMerged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a prize was rolled off, drawn or given by hand. */
        ClubPrizeDecided: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                playerIds: string[];
                /** @description Its number among the night's prizes. */
                prize: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PrizeDecided";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: such a decision was taken back. */
        ClubPrizeDecisionWithdrawn: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** @description Its number among the night's prizes. */
                prize: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PrizeDecisionWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        ClubRecord: {
            /** @description Each with the night that she reached it, earliest first. */
            holders: components["schemas"]["RecordHolder"][];
            /** @description With `most-marks`. */
            mark?: string;
            /** @description With `most-marks`: its name, even if the house rules no longer have it. */
            markName?: string;
            /** @description In one night: `most-wins`, `most-losses`, and `most-bunkos`, `most-bunkettes`, `most-points`, `most-wipeouts`, `most-own-points` and `most-marks`, or `most-skunks` and `most-lines`. Across nights: `longest-winning-streak` and `longest-attendance`. */
            record: string;
            value: number;
        };
        /** @description It is time to remind people of a night. */
        ClubReminderDue: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ReminderDue";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A season's reminders were changed. */
        ClubRemindersChanged: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RemindersChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A finished night's results changed. */
        ClubResultsCorrected: {
            /** Format: date-time */
            at: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ResultsCorrected";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Every table of a Bunko round has its result. */
        ClubRoundSettled: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                round: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RoundSettled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A player answered or took her answer back, or gained or lost her place through no answer of her own. */
        ClubRsvpChanged: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** @description Null if it was her own answer. */
                place: ("gained" | "lost") | null;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RsvpChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A season has a new schedule. */
        ClubScheduleAdded: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                scheduleId: string;
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ScheduleAdded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A schedule was changed. */
        ClubScheduleChanged: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                scheduleId: string;
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ScheduleChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description There is a new season. */
        ClubSeasonAdded: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeasonAdded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A season's settings changed. */
        ClubSeasonChanged: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeasonChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A season is gone. */
        ClubSeasonDeleted: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeasonDeleted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description This player's seat has a substitute. */
        ClubSeatFilled: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
                /** Format: uuid */
                substituteId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatFilled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description This player's seat needs a substitute. */
        ClubSeatOpened: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatOpened";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        ClubToStart: {
            name: string;
            timeZone: string;
        };
        /** @description For organisers: there is a new webhook. */
        ClubWebhookAdded: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                webhookId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "WebhookAdded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a webhook's settings changed. */
        ClubWebhookChanged: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                webhookId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "WebhookChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a webhook is gone. */
        ClubWebhookDeleted: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                webhookId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "WebhookDeleted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a webhook has a new secret. */
        ClubWebhookSecretReplaced: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                webhookId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "WebhookSecretReplaced";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        ClubWords: {
            /** @description Three of another number. */
            bunkette?: components["schemas"]["Word"];
            /** @description Three of the target, and the game's name. */
            bunko?: components["schemas"]["Word"];
            ghost?: components["schemas"]["Word"];
            headTable?: components["schemas"]["Word"];
            night?: components["schemas"]["Word"];
            quarter?: components["schemas"]["Word"];
            wipeout?: components["schemas"]["Word"];
        };
        Companion: {
            losses: number;
            name: string | null;
            /** @description Rounds or matches. */
            played: number;
            /** Format: uuid */
            playerId: string;
            winRate: number;
            /** @description The member's own, not the other player's. */
            wins: number;
        };
        Concern: {
            /** @enum {string} */
            code: "host-needed" | "host-declined" | "host-moved" | "seat-open" | "date-doubled" | "outside-season";
            detail: string;
            /** Format: uuid */
            nightId: string;
            /** Format: date-time */
            startsAt: string;
        };
        Contender: {
            name: string | null;
            /** Format: uuid */
            playerId: string;
        };
        CorrectedTable: {
            changes: components["schemas"]["SheetChange"][];
            nextSeating: (string | null)[][] | null;
            roundChanges: components["schemas"]["SheetChange"][];
            /** @enum {string} */
            roundStatus: "seated" | "playing" | "closing" | "settled";
            tally: components["schemas"]["Tally"];
            /** @description The night's version, with this write in it. */
            version: number;
        };
        CountBySide: {
            a: number;
            b: number;
        };
        CountedNight: {
            /** Format: uuid */
            nightId: string;
            /** Format: date-time */
            startsAt: string;
        };
        CreditHolder: {
            /** Format: uuid */
            playerId: string;
            /** @description The night's buy-in less her credit, or 0 if that covers it. */
            toPay: number;
        };
        Delivery: {
            /** Format: date-time */
            at: string;
            error: string | null;
            /** Format: uuid */
            id: string;
            /** @description Its `webhook-id`, the same on every try. */
            messageId: string;
            /** @description Null if there is to be none. */
            nextTryAt: string | null;
            /** @description Null if nothing answered. */
            status: number | null;
            succeeded: boolean;
            /** @description Counts from 1, and from 1 again when it is resent. */
            try: number;
            type: string;
            /** @description In the club's feed; 0 for a test. */
            version: number;
        };
        Draw: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /**
             * Format: uuid
             * @description A winner who has gone home. If the prize is still hers, the server draws again without her.
             */
            insteadOf?: string;
            /**
             * Format: uuid
             * @description Whose name came out of the hat. Without it, the server draws.
             */
            winnerId?: string;
        };
        Entrant: {
            /** Format: uuid */
            id: string;
            name: string | null;
        };
        Erasure: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        Event: {
            /** Format: date-time */
            at: string;
            /** @description Depends on the type. */
            data: {
                [key: string]: unknown;
            };
            keyId?: string | null;
            /** @description More types may be added: pass over those you do not know. */
            type: string;
            version: number;
        };
        FieldError: {
            detail: string;
            /** @description A JSON Pointer into the body, or a slash and the name of a query parameter. */
            pointer: string;
        };
        Finish: {
            /** @description Drops a round under way. */
            discardOpenRound?: boolean;
            /** @description Keeps the finished tables of a round under way; the rest become `unreported`. */
            force?: boolean;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        FinishedNight: {
            /** @description Not shown to the public. A night shows its own or the season's. */
            absentMembersPay?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            buyIn?: number;
            capacity: number | null;
            changes: components["schemas"]["SheetChange"][];
            counted: boolean;
            endsAt: string | null;
            /** @enum {string} */
            game: "bunko" | "tablero";
            hostId: string | null;
            /** Format: uuid */
            id: string;
            /** @description Not shown to the public. A night shows its own or the season's. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Its own, or else its host's address. Null for the public. */
            location: string | null;
            /** @description Null for the public, as they may say how to get in. */
            notes: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            oneDrawEach?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            onePrizeEach?: boolean;
            /** @description Null where it is at the host's address. Not shown to the public. */
            ownLocation?: string | null;
            /** @description Empty until the night starts. */
            players: components["schemas"]["NightPlayer"][];
            /**
             * @description Not shown to the public. A night shows its own or the season's.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            /** @description Not shown to the public. A night shows its own or the season's. */
            prizes?: components["schemas"]["PrizeRule"][];
            /** @description The latest round opened, or 0. */
            round: number;
            /** @description Not shown to the public. A night shows its own or the season's. */
            roundTo?: number;
            /** @description Every rule, resolved. They are frozen when the night starts. */
            rules: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** @description Null for a night that was made on its own. */
            scheduleId: string | null;
            /** Format: uuid */
            seasonId: string;
            /** Format: date-time */
            startsAt: string;
            /** @enum {string} */
            status: "scheduled" | "cancelled" | "playing" | "finished";
            title: string | null;
            /** @description The version of its last event. */
            version: number;
            warnings: components["schemas"]["Warning"][];
        } & ({
            /** @constant */
            game: "bunko";
            rules?: components["schemas"]["BunkoHouseRules"];
        } | {
            /** @constant */
            game: "tablero";
            rules?: components["schemas"]["TableroHouseRules"];
        });
        Fixture: {
            /** @description The match between the two, once there is one. */
            matchId: string | null;
            names: components["schemas"]["MatchNames"];
            /** @description Post these to the matches of the night. */
            players: components["schemas"]["MatchPlayers"];
            round: number;
            /** @enum {string} */
            status: "waiting" | "playing" | "over";
            winnerId: string | null;
        };
        FollowingSeason: {
            /** @description Not shown to the public. A night shows its own or the season's. */
            absentMembersPay?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            buyIn?: number;
            /** Format: uuid */
            clubId: string;
            /** Format: date */
            endsOn: string;
            /** @enum {string} */
            game: "bunko" | "tablero";
            /** @description Not shown to the public. */
            hostsRunNights?: boolean;
            /** Format: uuid */
            id: string;
            /** @description Not shown to the public. A night shows its own or the season's. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Not shown to the public. */
            membersKeepScore?: boolean;
            name: string;
            /** @description The season that was made from it. */
            nextId?: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            oneDrawEach?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            onePrizeEach?: boolean;
            /**
             * @description Not shown to the public. A night shows its own or the season's.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            /** @description The season that it was made from, whose balances it carries in. */
            previousId?: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            prizes?: components["schemas"]["PrizeRule"][];
            ranking: components["schemas"]["Ranking"];
            /** @description Not shown to the public. */
            reminders?: number[];
            /** @description Not shown to the public. A night shows its own or the season's. */
            roundTo?: number;
            /** @description As they were given; a night shows them in full. */
            rules: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** Format: date */
            startsOn: string;
            /** @description Not shown to the public. */
            tracksPayments?: boolean;
            /** @description If there are any. */
            warnings?: components["schemas"]["Warning"][];
        } & ({
            /** @constant */
            game: "bunko";
            rules?: components["schemas"]["BunkoHouseRules"];
        } | {
            /** @constant */
            game: "tablero";
            rules?: components["schemas"]["TableroHouseRules"];
        });
        FoundedClub: {
            currency: string;
            /** Format: uuid */
            id: string;
            name: string;
            /** @description The secret. It is shown only this once, so it is null in the answer to a repeat. */
            organiserKey: string | null;
            public: boolean;
            timeZone: string;
            words: {
                bunkette: components["schemas"]["Word"];
                bunko: components["schemas"]["Word"];
                ghost: components["schemas"]["Word"];
                headTable: components["schemas"]["Word"];
                night: components["schemas"]["Word"];
                quarter: components["schemas"]["Word"];
                wipeout: components["schemas"]["Word"];
            };
        };
        GlassStep: {
            column: number;
            /** @description The row that its glass goes to. */
            to: number;
        };
        HandedInTaps: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description A final tally that the phone could not send. */
            report?: components["schemas"]["ReportedTally"];
            /** @description Rolls and turns, in order, under the phone's own numbers. */
            rolls?: (components["schemas"]["RollEntry"] | components["schemas"]["TurnEntry"])[];
            /** @description The numbers of the table's rolls that the phone took back. */
            undone?: number[];
        };
        Health: {
            /** @enum {string} */
            status: "ok";
        };
        HistoryEntry: {
            /** Format: date-time */
            at: string;
            /** @description Null for the server's own doing, for an admin key from its settings, and for club events from before 0.3.0. */
            by: components["schemas"]["Author"] | null;
            /** @description For people to read. Its wording may change. */
            text: string;
            /** @description The type of the club's, night's or match's event. */
            type: string;
        };
        HonouredPlayer: {
            /** @description Null if she was erased. */
            name: string | null;
            /** Format: uuid */
            playerId: string;
        };
        HostSwap: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /**
             * Format: uuid
             * @description The other night.
             */
            nightId: string;
        };
        ImportCounts: {
            created: number;
            /** @description What a column can be read as. */
            fields: string[];
            /** @description Every row of the sheets that were read, apart from headings and empty rows. */
            rows: components["schemas"]["ImportedRow"][];
            /** @description Every sheet of the file. */
            sheets: components["schemas"]["ImportedSheet"][];
            unchanged: number;
            updated: number;
            warnings: components["schemas"]["Warning"][];
        };
        ImportedColumn: {
            column: string;
            /** @description One of its first values. */
            example: string | null;
            /** @description What it was read as. Null if it was passed over. */
            field: string | null;
            heading: string;
        };
        ImportedNight: {
            /**
             * @description `created` if the date had no results before.
             * @enum {string}
             */
            change: "created" | "updated" | "unchanged";
            /** Format: date */
            date: string;
            /** @description Null in a dry run, for a night that does not exist yet. */
            id: string | null;
            /** @description How many people have a result. */
            players: number;
        };
        ImportedResults: {
            created: number;
            /** @description What a column can be read as. */
            fields: string[];
            /** @description One for each date, earliest first. The counts are of these. */
            nights: components["schemas"]["ImportedNight"][];
            /** @description Every row of the sheets that were read, apart from headings and empty rows. */
            rows: components["schemas"]["ImportedRow"][];
            /** @description Every sheet of the file. */
            sheets: components["schemas"]["ImportedSheet"][];
            unchanged: number;
            updated: number;
            warnings: components["schemas"]["Warning"][];
        };
        ImportedRow: {
            /** @description The fields of a player that it changes. */
            changes: string[];
            /** @description The nights that it has results for. */
            dates: string[];
            /** @description Why, where that is not plain. */
            detail: string | null;
            /** @description As the row has it. */
            name: string | null;
            /**
             * @description `repeated` is the same person as an earlier row. A row of results is `read` or `skipped`.
             * @enum {string}
             */
            outcome: "created" | "updated" | "unchanged" | "repeated" | "read" | "skipped";
            /** @description Null in a dry run, for a player who does not exist yet. */
            playerId: string | null;
            /** @description As a spreadsheet numbers it. */
            row: number;
            sheet: string | null;
        };
        ImportedSheet: {
            columns: components["schemas"]["ImportedColumn"][];
            headingRow: number | null;
            /** @description Null for a CSV file. */
            name: string | null;
            read: boolean;
            /** @description Why it was not read. */
            reason: string | null;
        };
        Invitation: {
            /** @description Acts for her until its key is revoked. It is shown only once, so it is null in the answer to a repeat. */
            link: string | null;
            mailed: boolean;
            /** Format: uuid */
            playerId: string;
            subject: string;
            /** @description Ready to paste, with the link. */
            text: string | null;
            /** @description Says so if no other device can open the link. */
            warnings?: components["schemas"]["Warning"][];
        };
        Invitee: {
            name: string | null;
            /** Format: uuid */
            playerId: string;
        };
        IssuedKey: {
            /** Format: date-time */
            createdAt: string;
            /** @description When a mail's link stops working. */
            expiresAt: string | null;
            /** Format: uuid */
            id: string;
            /** @description The secret. It is shown only this once, so it is null in the answer to a repeat. */
            key: string | null;
            label: string | null;
            /** @description The id of the key that made it, where that is known. */
            madeBy: string | null;
            /** @description It came by mail, or was made by a key that did, and ends when that email is replaced. */
            mailed: boolean;
            /** @description A table key's night. */
            nightId: string | null;
            playerId: string | null;
            revokedAt: string | null;
            /** @enum {string} */
            role: "organiser" | "scorekeeper" | "member" | "door" | "viewer" | "calendar" | "join" | "table" | "match";
            /** @description A table key's table. */
            table: number | null;
        };
        JoinApproval: {
            /**
             * Format: uuid
             * @description The request's.
             */
            id: string;
            /**
             * Format: uuid
             * @description Her key, which is now a member's.
             */
            keyId: string;
            /** Format: uuid */
            playerId: string;
            /** @description If there are any. */
            warnings?: components["schemas"]["Warning"][];
        };
        JoinCandidate: {
            name: string;
            /** Format: uuid */
            playerId: string;
        };
        JoinDecision: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Who she is on the roster. Without it she is a new player. */
            playerId?: string | null;
        };
        JoinRequest: {
            /** Format: date-time */
            askedAt: string;
            /** @description The players whom it may be, by email, phone or name. */
            candidates: components["schemas"]["JoinCandidate"][];
            /** @description As she gave it. Nothing has checked that it is hers. */
            email: string | null;
            /** Format: uuid */
            id: string;
            name: string;
            phone: string | null;
        };
        JoinTicket: {
            /** Format: uuid */
            id: string;
            /** @description Hers. Null in the answer to a repeat that comes after 15 minutes. */
            key: string | null;
        };
        Key: {
            /** Format: date-time */
            createdAt: string;
            /** @description When a mail's link stops working. */
            expiresAt: string | null;
            /** Format: uuid */
            id: string;
            label: string | null;
            /** @description The id of the key that made it, where that is known. */
            madeBy: string | null;
            /** @description It came by mail, or was made by a key that did, and ends when that email is replaced. */
            mailed: boolean;
            /** @description A table key's night. */
            nightId: string | null;
            playerId: string | null;
            revokedAt: string | null;
            /** @enum {string} */
            role: "organiser" | "scorekeeper" | "member" | "door" | "viewer" | "calendar" | "join" | "table" | "match";
            /** @description A table key's table. */
            table: number | null;
        };
        KeyChanges: {
            label?: string | null;
        };
        Kitty: {
            /** @description In place of `percent`, in minor units. */
            amount?: number;
            /** @description Of the pot, rounded down. */
            percent?: number;
        };
        KittyEntry: {
            amount: number;
            /**
             * Format: date-time
             * @description When it was entered.
             */
            at: string;
            /** Format: uuid */
            id: string;
            note: string;
            /** @description Who got it, if it is an award. */
            playerId: string | null;
            /** Format: uuid */
            seasonId: string;
            /** @description It is no longer listed or counted. */
            withdrawn: boolean;
        };
        KnockOut: {
            /** @description There is a knock-out, and its final and any match for third are decided. */
            complete: boolean;
            /** @description Matches between entrants that the bracket has no place for, as after a corrected result. */
            displacedMatchIds: string[];
            /** @description Those of them that were in the bracket. They count for nobody. */
            droppedMatchIds: string[];
            /** @description The fixture for third place. */
            forThird: components["schemas"]["KnockOutFixture"] | null;
            /** @description Those that can begin now. */
            next: components["schemas"]["Fixture"][];
            /** @description The best first, of those who played a match and have a place. */
            places: components["schemas"]["Placing"][];
            /** @description In order of seeding. Empty if the night has no knock-out. */
            players: components["schemas"]["Entrant"][];
            /** @description The last is the final. */
            rounds: components["schemas"]["KnockOutRound"][];
            /** @description As it was planned. */
            thirdPlace: boolean;
            /** @description The night's version. */
            version: number;
            warnings: components["schemas"]["Warning"][];
            winnerId: string | null;
            /** @description The players who withdrew. */
            withdrawnIds: string[];
        };
        KnockOutFixture: {
            /** @description The match between the two, once there is one. */
            matchId: string | null;
            names: components["schemas"]["MatchNames"];
            /** @description A side is null in a bye, and until the match before it is over. */
            players: components["schemas"]["TiePlayers"];
            round: number;
            /** @enum {string} */
            status: "bye" | "undecided" | "waiting" | "playing" | "over" | "walkover";
            winnerId: string | null;
        };
        KnockOutRound: {
            /** @description From top to bottom. The winners of each two meet in the next round. */
            fixtures: components["schemas"]["KnockOutFixture"][];
            number: number;
        };
        LateResult: {
            bunkettes: {
                [key: string]: number;
            };
            bunkos: {
                [key: string]: number;
            };
            marks?: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            /** @description Null when only a winner was handed in. */
            points: components["schemas"]["TeamPoints"] | null;
            /** @description Null if the points are level. They cannot be accepted then. */
            winner: ("a" | "b") | null;
            wipeouts: {
                [key: string]: number;
            };
        };
        LateTaps: {
            /** @description Its place among the night's late taps. */
            number: number;
            /** @description The tally that accepting them reports. */
            result: components["schemas"]["LateResult"];
            round: number;
            /** @enum {string} */
            status: "waiting" | "accepted" | "dismissed";
            table: number;
            /** @description The table as it stands. Null if it is no longer in the round. */
            tally: components["schemas"]["Tally"] | null;
            /** @description How many rolls, turns, undos and reports it holds. */
            taps: number;
        };
        LateTapsAnswer: {
            /** @description Null if the table had all of it already. */
            lateTaps: components["schemas"]["LateTaps"] | null;
            version: number;
        };
        Leader: {
            /** @description Bunko. The sum of what is known; null if nothing is. */
            bunkettes?: number | null;
            /** @description Bunko. */
            bunkos?: number;
            /** @description Tablero: the lines that she made. */
            lines?: number;
            losses: number;
            /** @description Bunko. The club's own marks, by key. */
            marks?: {
                [key: string]: number;
            };
            /** @description Tablero. */
            matches?: number;
            /** @description Null if she was erased. */
            name: string | null;
            /** @description Those in which she has a result. */
            nights: number;
            /** @description Fewer than `nights` only under `bestNights`. */
            nightsCounted: number;
            /** @description Bunko. What she scored herself; null if some is not known. */
            ownPoints?: number | null;
            /** Format: uuid */
            playerId: string;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            points?: number | null;
            /** @description Her rank before the last night that counts; null if she had none. */
            previousRank: number | null;
            /** @description People who are level share a rank. Null if she is unranked. */
            rank: number | null;
            /** @description Places gained since then, so a fall is negative. Null unless she has both ranks. */
            rankChange: number | null;
            /** @description Her rank after each of `nights`. Null while she was unlisted or unranked. */
            ranks: (number | null)[];
            /** @description Tablero, in the table of a knock-out's night: the last round that she got to, and for the winner one more. Null if she was not in it. */
            reached?: number | null;
            /** @description Bunko. */
            rounds?: number;
            /** @description Tablero: her wins that were skunks. */
            skunks?: number;
            /** @description From 0 to 1. */
            winRate: number;
            wins: number;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            wipeouts?: number | null;
            /** @description Tablero, in the same table once third place is played for: 1 for its winner, else 0. */
            wonThird?: number;
        };
        LineOfGlasses: {
            columns: number[];
        };
        LineShare: {
            opponent: number;
            self: number;
            spectators: number;
        };
        Luck: {
            /** @description The Bunkos among them. */
            bunkos: number;
            /** @description One in 216 of `rolls`. */
            expectedBunkos: number;
            /** @description `bunkos` over `expectedBunkos`: above 1 is lucky. */
            ratio: number;
            /** @description Her throws that were entered one by one. */
            rolls: number;
        };
        Mail: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            kind: "invitation" | "reminder" | "open-seat" | "seat-filled" | "night-changed" | "waiting-list" | "results";
            name: string | null;
            /** @description Null once she has been erased. */
            playerId: string | null;
            /** @description Why it failed, or why it is still waiting. */
            problem: string | null;
            /** Format: date-time */
            queuedAt: string;
            sentAt: string | null;
            /** @enum {string} */
            status: "waiting" | "sending" | "sent" | "failed";
        };
        MailChoices: {
            /** Format: uuid */
            playerId: string;
            /** @description The kinds that she does not want. */
            stopped: ("invitation" | "reminder" | "open-seat" | "seat-filled" | "night-changed" | "waiting-list" | "results")[];
        };
        Mailing: {
            /** @description The players whose mail is on its way. */
            mailed: string[];
            /** @description Those who must be told in another way. */
            notMailed: components["schemas"]["NotMailed"][];
        };
        MailRetry: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        MailSummary: {
            /** @description In any 24 hours. Mail beyond it waits. */
            dailyLimit: number;
            /** @description Whether this server sends mail at all. */
            enabled: boolean;
            failed: number;
            /** @description Why no mail goes just now. Mail is kept, and goes when that is put right. */
            paused: string | null;
            /** @description In the last 24 hours. */
            sentToday: number;
            waiting: number;
        };
        Match: {
            /** @description Whose turn it is. Null until the roll for the start, and once over. */
            active: ("a" | "b") | null;
            /** @description It was set aside, and takes no actions. */
            cancelled: boolean;
            claim: components["schemas"]["ToastClaim"] | null;
            /** @description The latest roll. In phase `move` it is still to be moved. */
            dice: number[] | null;
            endedBy: ("line" | "resign" | "report") | null;
            /** Format: uuid */
            id: string;
            /** @description The number of the last standing action: the one to undo. */
            lastAction: number | null;
            /** @description The types of action that it takes now. The one that the phase waits for is first. */
            legalActions: ("roll" | "choose-starter" | "move" | "toast" | "pick-up" | "share" | "resign" | "report")[];
            /** @description Each legal move once. Empty outside phase `move`. */
            legalMoves: components["schemas"]["GlassStep"][][];
            /** @description Empty outside phase `share`. */
            legalShares: components["schemas"]["LineShare"][];
            /** @description In phase `share`. */
            line: components["schemas"]["LineOfGlasses"] | null;
            /** @description The lines that each has made. */
            lines: components["schemas"]["CountBySide"];
            /** @description Null for a player who was erased. */
            names: components["schemas"]["MatchNames"];
            /** @description The number for the next action. Numbers are never reused. */
            nextAction: number;
            /** Format: uuid */
            nightId: string;
            /** @description Its place among the night's matches, from 1. */
            number: number;
            /** @enum {string} */
            phase: "queen-roll" | "start-roll" | "choose-starter" | "roll" | "move" | "share" | "over";
            players: components["schemas"]["MatchPlayers"];
            /** @description The Queen's number. */
            queen: number | null;
            /** @description The row of the glass in each of columns 0 to 6. Null until the starter is chosen. */
            rows: number[] | null;
            /** @description Every rule, resolved. */
            rules: components["schemas"]["TableroHouseRules"];
            skunk: boolean;
            /** @description The glassfuls left to pour. */
            stakes: components["schemas"]["CountBySide"];
            /** @description The toasts that each has taken. */
            toasts: components["schemas"]["CountBySide"];
            /** @description The version of its last event. */
            version: number;
            /** @description After a write that changed its result, if later matches of a knock-out no longer follow from it; or after a pairing that the bracket has no place for. */
            warnings?: components["schemas"]["Warning"][];
            winner: ("a" | "b") | null;
        };
        MatchAction: {
            column?: number;
            dice?: number[];
            moves?: components["schemas"]["GlassStep"][];
            number: number;
            opponent?: number;
            /** @description The server threw the dice. */
            random?: boolean;
            self?: number;
            /** @enum {string} */
            side?: "a" | "b";
            skunk?: boolean;
            spectators?: number;
            /** @enum {string} */
            type: "roll" | "choose-starter" | "move" | "toast" | "pick-up" | "share" | "resign" | "report";
            undone: boolean;
            /** @enum {string} */
            winner?: "a" | "b";
        };
        /** @description An action, with the position that it leads to. */
        MatchActionTaken: {
            /** Format: date-time */
            at: string;
            data: {
                action: components["schemas"]["ActionContent"];
                number: number;
                position: components["schemas"]["MatchPosition"];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ActionTaken";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The last standing action was undone. */
        MatchActionUndone: {
            /** Format: date-time */
            at: string;
            data: {
                number: number;
                position: components["schemas"]["MatchPosition"];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ActionUndone";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        MatchChanges: {
            /** @description Sets aside a match that is not over. False takes it up again. */
            cancelled?: boolean;
        };
        /** @description More types may be added: pass over those you do not know. */
        MatchEvent: components["schemas"]["MatchActionTaken"] | components["schemas"]["MatchActionUndone"] | components["schemas"]["MatchMatchStarted"] | components["schemas"]["MatchMatchCancelled"] | components["schemas"]["MatchMatchResumed"];
        MatchKey: {
            /**
             * Format: uuid
             * @description For revoking it.
             */
            id: string;
            /** @description The secret. It is shown only this once, so it is null in the answer to a repeat. */
            key: string | null;
            /** @description The match's own page, with the key in the fragment. Null when `key` is. */
            url: string | null;
            /** @description Says so if no other device can open the link. */
            warnings?: components["schemas"]["Warning"][];
        };
        /** @description The match was set aside. */
        MatchMatchCancelled: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MatchCancelled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The match was taken up again. */
        MatchMatchResumed: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MatchResumed";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The two were paired. */
        MatchMatchStarted: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                nightId: string;
                players: components["schemas"]["MatchPlayers"];
                position: components["schemas"]["MatchPosition"];
                rules: components["schemas"]["TableroHouseRules"];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MatchStarted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        MatchNames: {
            a: string | null;
            b: string | null;
        };
        MatchPlayers: {
            /**
             * Format: uuid
             * @description The player whose base line is row 0.
             */
            a: string;
            /**
             * Format: uuid
             * @description The player whose base line is row 6.
             */
            b: string;
        };
        MatchPosition: {
            /** @description Whose turn it is. Null until the roll for the start, and once over. */
            active: ("a" | "b") | null;
            claim: components["schemas"]["ToastClaim"] | null;
            /** @description The latest roll. In phase `move` it is still to be moved. */
            dice: number[] | null;
            endedBy: ("line" | "resign" | "report") | null;
            /** @description In phase `share`. */
            line: components["schemas"]["LineOfGlasses"] | null;
            /** @description The lines that each has made. */
            lines: components["schemas"]["CountBySide"];
            /** @enum {string} */
            phase: "queen-roll" | "start-roll" | "choose-starter" | "roll" | "move" | "share" | "over";
            /** @description The Queen's number. */
            queen: number | null;
            /** @description The row of the glass in each of columns 0 to 6. Null until the starter is chosen. */
            rows: number[] | null;
            skunk: boolean;
            /** @description The glassfuls left to pour. */
            stakes: components["schemas"]["CountBySide"];
            /** @description The toasts that each has taken. */
            toasts: components["schemas"]["CountBySide"];
            winner: ("a" | "b") | null;
        };
        Me: {
            /** @description Null for the admin. */
            clubId: string | null;
            /** @description Null for an admin key from the server's settings. */
            keyId: string | null;
            /** @description A table key's night. */
            nightId: string | null;
            playerId: string | null;
            /** @enum {string} */
            role: "organiser" | "scorekeeper" | "member" | "door" | "viewer" | "calendar" | "join" | "table" | "match" | "admin";
            /** @description A table key's table. */
            table: number | null;
        };
        Membership: {
            /** Format: uuid */
            clubId: string;
            clubName: string;
            /** @description The secret. It is shown only this once. */
            key: string;
            /** Format: uuid */
            playerId: string;
            /** @enum {string} */
            role: "organiser" | "member";
        };
        Memberships: {
            items: components["schemas"]["Membership"][];
        };
        Merger: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /**
             * Format: uuid
             * @description The player who remains.
             */
            into: string;
        };
        Message: {
            /** @enum {string} */
            kind: "invitation" | "reminder" | "open-seat" | "seat-filled" | "night-changed" | "waiting-list" | "results";
            subject: string;
            /** @description It has no link, so a group may read it. */
            text: string;
            /** @description Whom it is for. */
            to: components["schemas"]["Reader"][];
        };
        NamedWinners: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            playerIds: string[];
        };
        NewArrival: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description A friend at whose table she would like to begin. Left out, it stays as it is. */
            sitsWith?: string | null;
        };
        NewCalendarKey: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        NewClub: {
            /** @description USD by default. */
            currency?: string;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            name: string;
            /** @description Lets anyone read seasons, standings and play without a key. False by default. */
            public?: boolean;
            timeZone: string;
            /** @description What its pages, mail, calendar and downloads call things. A word that is left out is the usual one. */
            words?: components["schemas"]["ClubWords"];
        };
        NewInvitation: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Also mails her an invitation, if she can be mailed. */
            send?: boolean;
        };
        NewInvitations: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Every active player by default. */
            playerIds?: string[];
        };
        NewJoinRequest: {
            email?: string | null;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            name: string;
            phone?: string | null;
        };
        NewKey: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            label?: string | null;
            /** @description Lets a member key answer this player's RSVP. */
            playerId?: string | null;
            /**
             * @description A `join` key can only ask to join. Table keys are made on their night.
             * @enum {string}
             */
            role: "organiser" | "scorekeeper" | "member" | "door" | "viewer" | "calendar" | "join";
        };
        NewKittyEntry: {
            /** @description Put in or, if negative, spent. In minor units, and not 0. */
            amount: number;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            note: string;
            /**
             * Format: uuid
             * @description For an award from the kitty: who got it. It counts as won.
             */
            playerId?: string;
        };
        NewKnockOut: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description In order of seeding, the best first. The top seeds get the byes. */
            players: string[];
            /** @description The losing semi-finalists play for third. It takes four players. */
            thirdPlace?: boolean;
        };
        NewMailChoices: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description The kinds that she does not want. */
            stopped: ("invitation" | "reminder" | "open-seat" | "seat-filled" | "night-changed" | "waiting-list" | "results")[];
        };
        NewMatch: {
            /** @description Lets an organiser add a forgotten match to a finished night. */
            correction?: boolean;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Refuses it unless it is a fixture of the night's plan that has no match yet. */
            planned?: boolean;
            players: components["schemas"]["MatchPlayers"];
            /** @description These lie over the night's. */
            rules?: components["schemas"]["TableroHouseRules"];
        };
        NewNight: {
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            absentMembersPay?: boolean | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            buyIn?: number | null;
            /** @description A "yes" beyond it joins the waiting list. */
            capacity?: number | null;
            /** @description False leaves the night out of the standings. */
            counted?: boolean;
            endsAt?: (string) | null;
            /** @description The player who hosts. */
            hostId?: string | null;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Null for the season's, as it was at the finish if the night is finished. An `amount` of 0 is none. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Null for the host's address. */
            location?: string | null;
            notes?: string | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            oneDrawEach?: boolean | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            onePrizeEach?: boolean | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            potFrom?: ("played" | "paid") | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            prizes?: components["schemas"]["PrizeRule"][] | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            roundTo?: number | null;
            /** @description These lie over the season's. They are fixed once the night starts. */
            rules?: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** @description Without an offset, the club's wall-clock time. */
            startsAt: string;
            title?: string | null;
        };
        NewPayment: {
            /** @description All that she has paid for this night. Without it, an earlier payment stays, and a new one is the buy-in: at the door, less her credit. */
            amount?: number;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        NewPayout: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        NewPlayer: {
            /** @description False for someone who has moved away; her results stay. */
            active?: boolean;
            /** @description A night that she hosts, with no location of its own, is there. */
            address?: string | null;
            email?: string | null;
            /** @description A frontend's own id for her. */
            externalId?: string | null;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Two people may share a name. */
            name: string;
            /** @description She signs in as an organiser. Only an organiser may set it. */
            organiser?: boolean;
            phone?: string | null;
            /** @description Members may see her phone and email. False by default. */
            sharesContact?: boolean;
            /** @description She keeps her table and chair all night. False by default. */
            stationary?: boolean;
            /** @description She fills in for members. False by default. */
            substitute?: boolean;
        };
        NewReminder: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        NewRoundRobin: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description By default, those who said yes and the substitutes of those who said no. */
            players?: string[];
        };
        NewRsvp: {
            /** @enum {string} */
            answer: "yes" | "no" | "maybe";
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Left out, it stays as it is. */
            note?: string | null;
            /** @description Who comes in her place. It goes with a "no". Left out of one, it stays as it is. */
            substituteId?: string | null;
            /** @description In place of `substituteId`: the player of that name, or else a new substitute on the roster. */
            substituteName?: string;
            /** @description Opens her seat to whoever takes it first. It goes with a "no". */
            wantsSubstitute?: boolean;
        };
        NewSchedule: {
            /**
             * Format: date
             * @description The last day; the season's by default. Later nights are cancelled.
             */
            endsOn?: string;
            /** @description Where the rule begins. Every night keeps this time on the club's wall clock. */
            firstAt: string;
            /** @description Players who take turns to host, in this order. */
            hosts?: string[];
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            location?: string | null;
            /** @description How long each night lasts. */
            minutes?: number | null;
            /** @description An RFC 5545 recurrence rule. */
            rrule: string;
        };
        NewSeason: {
            /** @description Members owe for the nights that they miss, unless a substitute pays. */
            absentMembersPay?: boolean;
            /** @description What each player pays a night, in minor units. */
            buyIn?: number;
            /**
             * Format: date
             * @description The last day.
             */
            endsOn: string;
            /**
             * @description `bunko` by default. It is fixed once the season has a night.
             * @enum {string}
             */
            game?: "bunko" | "tablero";
            /** @description True by default: a night's host may run it with her own key, from a day before it until a day after its finish, and three days after its start time at most. */
            hostsRunNights?: boolean;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Held back from the pot before any prize. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description True by default: a member's own key may keep score at the table where she sits, or enter her own card. */
            membersKeepScore?: boolean;
            name: string;
            /** @description Nobody wins two draws, and draws are kept apart from the other prizes. */
            oneDrawEach?: boolean;
            /** @description Someone who has won a prize is passed over for those listed after it. */
            onePrizeEach?: boolean;
            /**
             * @description Whom the pot counts: those with a result (the default), or those ticked as paid.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            prizes?: components["schemas"]["PrizeRule"][];
            ranking?: components["schemas"]["Ranking"];
            /** @description Hours before each night at which those who have not answered are reminded. */
            reminders?: number[];
            /** @description What a winner gets from a share is rounded down to a multiple of this. 1 by default. */
            roundTo?: number | null;
            /** @description A night that has started keeps the rules it started with. */
            rules?: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** Format: date */
            startsOn: string;
            /** @description False by default: every charge counts as paid. The first payment turns it on from its night; setting it holds for all nights. */
            tracksPayments?: boolean;
        };
        NewSignIn: {
            /** @description The right code also makes this club, with her as organiser. */
            club?: components["schemas"]["ClubToStart"];
            /** Format: idn-email */
            email: string;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Her own name, with `club`. */
            name?: string;
        };
        NewWebhook: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Null for every type that is not for organisers alone, including those that are added later. */
            types?: ("PlayerAdded" | "PlayerChanged" | "PlayerMerged" | "PlayerErased" | "NightScheduled" | "NightChanged" | "NightCancelled" | "NightDeleted" | "HostDeclined" | "ClubChanged" | "SeasonAdded" | "SeasonChanged" | "SeasonDeleted" | "ScheduleAdded" | "ScheduleChanged" | "ReminderDue" | "RemindersChanged" | "RsvpChanged" | "ArrivalChanged" | "SeatOpened" | "SeatFilled" | "NightStarted" | "NightFinished" | "ResultsCorrected" | "PayoutRecorded" | "PayoutWithdrawn" | "PaymentRecorded" | "PaymentWithdrawn" | "KittyEntryMade" | "KittyEntryWithdrawn" | "PrizeDecided" | "PrizeDecisionWithdrawn" | "KeyMade" | "KeyChanged" | "KeyRevoked" | "JoinRequested" | "JoinApproved" | "JoinDeclined" | "MailChoicesChanged" | "InvitationsMailed" | "MailRetried" | "WebhookAdded" | "WebhookChanged" | "WebhookSecretReplaced" | "WebhookDeleted" | "RoundSettled" | "BunkoThrown" | "BunkoTakenBack" | "MatchEnded")[] | null;
            /**
             * Format: uri
             * @description Loopback, private and link-local addresses are refused, unless the operator allows them.
             */
            url: string;
        };
        NewWithdrawal: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        NextSeason: {
            /**
             * Format: date
             * @description By default it is as long as the last one.
             */
            endsOn?: string;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description By default the last one's, with its year moved on. */
            name?: string;
            /**
             * Format: date
             * @description By default a year after the last one began or, if that was no longer than half a year, the day after it ended.
             */
            startsOn?: string;
        };
        Night: {
            /** @description Not shown to the public. A night shows its own or the season's. */
            absentMembersPay?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            buyIn?: number;
            capacity: number | null;
            counted: boolean;
            endsAt: string | null;
            /** @enum {string} */
            game: "bunko" | "tablero";
            hostId: string | null;
            /** Format: uuid */
            id: string;
            /** @description Not shown to the public. A night shows its own or the season's. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Its own, or else its host's address. Null for the public. */
            location: string | null;
            /** @description Null for the public, as they may say how to get in. */
            notes: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            oneDrawEach?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            onePrizeEach?: boolean;
            /** @description Null where it is at the host's address. Not shown to the public. */
            ownLocation?: string | null;
            /** @description Empty until the night starts. */
            players: components["schemas"]["NightPlayer"][];
            /**
             * @description Not shown to the public. A night shows its own or the season's.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            /** @description Not shown to the public. A night shows its own or the season's. */
            prizes?: components["schemas"]["PrizeRule"][];
            /** @description The latest round opened, or 0. */
            round: number;
            /** @description Not shown to the public. A night shows its own or the season's. */
            roundTo?: number;
            /** @description Every rule, resolved. They are frozen when the night starts. */
            rules: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** @description Null for a night that was made on its own. */
            scheduleId: string | null;
            /** Format: uuid */
            seasonId: string;
            /** Format: date-time */
            startsAt: string;
            /** @enum {string} */
            status: "scheduled" | "cancelled" | "playing" | "finished";
            title: string | null;
            /** @description The version of its last event. */
            version: number;
        } & ({
            /** @constant */
            game: "bunko";
            rules?: components["schemas"]["BunkoHouseRules"];
        } | {
            /** @constant */
            game: "tablero";
            rules?: components["schemas"]["TableroHouseRules"];
        });
        NightAccount: {
            /** @description Charges that its pot does not count, such as absent members'. */
            dues: number;
            /** @description What it leaves to the kitty: the pot and `dues`, less the prizes. */
            kitty: number;
            /** Format: uuid */
            nightId: string;
            paidOut: boolean;
            pot: number;
            /** Format: date-time */
            startsAt: string;
        };
        NightChanges: {
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            absentMembersPay?: boolean | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            buyIn?: number | null;
            /** @description Only until the night starts. False puts it back on. */
            cancelled?: boolean;
            /** @description A "yes" beyond it joins the waiting list. */
            capacity?: number | null;
            /** @description False leaves the night out of the standings. */
            counted?: boolean;
            endsAt?: (string) | null;
            /** @description The player who hosts. */
            hostId?: string | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. An `amount` of 0 is none. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Null for the host's address. */
            location?: string | null;
            notes?: string | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            oneDrawEach?: boolean | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            onePrizeEach?: boolean | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            potFrom?: ("played" | "paid") | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            prizes?: components["schemas"]["PrizeRule"][] | null;
            /** @description Null for the season's, as it was at the finish if the night is finished. */
            roundTo?: number | null;
            /** @description These lie over the season's. They are fixed once the night starts. */
            rules?: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** @description Without an offset, the club's wall-clock time. */
            startsAt?: string;
            title?: string | null;
        };
        NightDuty: {
            /** @description She has had a seat in it, and her own key may keep her table's score or enter her card. */
            keepsScore: boolean;
            /** Format: uuid */
            nightId: string;
            /** @description She is its host, and her own key may run it now. */
            runsNight: boolean;
        };
        NightEvent: components["schemas"]["BunkoEvent"] | components["schemas"]["TableroEvent"];
        NightPlayer: {
            /** Format: uuid */
            id: string;
            /** @description She went home early, and keeps her results. */
            left: boolean;
            name: string | null;
        };
        NightsToApply: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Finished, and not paid out. */
            nightIds: string[];
        };
        NightTotals: {
            /** @description Bunko. The sum of what is known; null if nothing is. */
            bunkettes?: number | null;
            /** @description Bunko. */
            bunkos?: number;
            /** @description Tablero: the lines that she made. */
            lines?: number;
            losses: number;
            /** @description Bunko. The club's own marks, by key. */
            marks?: {
                [key: string]: number;
            };
            /** @description Tablero. */
            matches?: number;
            /** Format: uuid */
            nightId: string;
            /** @description Bunko. What she scored herself; null if some is not known. */
            ownPoints?: number | null;
            players: number;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            points?: number | null;
            /** @description Tablero, in the table of a knock-out's night: the last round that she got to, and for the winner one more. Null if she was not in it. */
            reached?: number | null;
            /** @description Bunko. */
            rounds?: number;
            /** @description Tablero: her wins that were skunks. */
            skunks?: number;
            /** Format: date-time */
            startsAt: string;
            /** @description From 0 to 1. */
            winRate: number;
            wins: number;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            wipeouts?: number | null;
            /** @description Tablero, in the same table once third place is played for: 1 for its winner, else 0. */
            wonThird?: number;
        };
        NotMailed: {
            name: string | null;
            /** Format: uuid */
            playerId: string;
            /** @enum {string} */
            reason: "no-email" | "stopped" | "mail-is-off";
        };
        OutcomeScoring: {
            /** @description If not, the dice pass to the next seat. */
            keepsDice: boolean;
            /** @enum {string} */
            outcome: "miss" | "one" | "two" | "bunkette" | "bunko" | "wipeout";
            points: number;
            /** @description The throws that give it, each in ascending order. */
            throws: number[][];
            /** @description The team's points go to 0. */
            wipesOut: boolean;
        };
        OwnNight: {
            /** @description Bunko. The sum of what is known; null if nothing is. */
            bunkettes?: number | null;
            /** @description Bunko. */
            bunkos?: number;
            /** @description Tablero: the lines that she made. */
            lines?: number;
            losses: number;
            /** @description Bunko. The club's own marks, by key. */
            marks?: {
                [key: string]: number;
            };
            /** @description Tablero. */
            matches?: number;
            /** Format: uuid */
            nightId: string;
            /** @description Bunko. What she scored herself; null if some is not known. */
            ownPoints?: number | null;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            points?: number | null;
            /** @description Among those who played that night. */
            rank: number;
            /** @description Tablero, in the table of a knock-out's night: the last round that she got to, and for the winner one more. Null if she was not in it. */
            reached?: number | null;
            /** @description Bunko. */
            rounds?: number;
            /** Format: uuid */
            seasonId: string;
            /** @description Tablero: her wins that were skunks. */
            skunks?: number;
            /** Format: date-time */
            startsAt: string;
            /** @description From 0 to 1. */
            winRate: number;
            wins: number;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            wipeouts?: number | null;
            /** @description Tablero, in the same table once third place is played for: 1 for its winner, else 0. */
            wonThird?: number;
        };
        OwnTotals: {
            /** @description Bunko. The sum of what is known; null if nothing is. */
            bunkettes?: number | null;
            /** @description Bunko. */
            bunkos?: number;
            /** @description Tablero: the lines that she made. */
            lines?: number;
            losses: number;
            /** @description Bunko. The club's own marks, by key. */
            marks?: {
                [key: string]: number;
            };
            /** @description Tablero. */
            matches?: number;
            nights: number;
            /** @description Bunko. What she scored herself; null if some is not known. */
            ownPoints?: number | null;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            points?: number | null;
            /** @description Tablero, in the table of a knock-out's night: the last round that she got to, and for the winner one more. Null if she was not in it. */
            reached?: number | null;
            /** @description Bunko. */
            rounds?: number;
            /** @description Tablero: her wins that were skunks. */
            skunks?: number;
            /** @description Tablero: the Queen's toasts that she took. */
            toasts?: number;
            /** @description From 0 to 1. */
            winRate: number;
            wins: number;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            wipeouts?: number | null;
            /** @description Tablero, in the same table once third place is played for: 1 for its winner, else 0. */
            wonThird?: number;
        };
        OwnYear: {
            /** @description By the order of the standings. */
            bestNight: components["schemas"]["OwnNight"] | null;
            /** @enum {string} */
            game: "bunko" | "tablero";
            /** @description Null in Tablero, and if none of her rolls were entered. */
            luck: components["schemas"]["Luck"] | null;
            name: string | null;
            /** @description Earliest first. */
            nights: components["schemas"]["OwnNight"][];
            /** @description Most played first. */
            opponents: components["schemas"]["Companion"][];
            /** @description Most played first. Empty in Tablero. */
            partners: components["schemas"]["Companion"][];
            /** Format: uuid */
            playerId: string;
            /** @description Her rank after each of `nights`. Null while she was unlisted or unranked. */
            ranks: (number | null)[];
            /** @description Her row in the season's or the all-time table. */
            standing: components["schemas"]["Standing"] | null;
            streaks: components["schemas"]["Streaks"];
            /** @description Of all her nights, even under `bestNights`. */
            totals: components["schemas"]["OwnTotals"];
        };
        PaperCard: {
            bunkettes?: number | null;
            /** @description Required, unless `wins` and `losses` are left out. */
            bunkos?: number;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            losses?: number;
            marks?: {
                [key: string]: number;
            };
            /** @description What she scored herself. */
            ownPoints?: number | null;
            points?: number | null;
            /** @description A card with `points` may leave out both `wins` and `losses`. */
            wins?: number;
            wipeouts?: number | null;
        };
        PaperCards: {
            /** @description At most one for each player. */
            cards: components["schemas"]["PlayerCard"][];
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        Partnership: {
            losses: number;
            players: components["schemas"]["HonouredPlayer"][];
            winRate: number;
            wins: number;
        };
        Payment: {
            /** @description It stays as it is when the buy-in changes. 0 if she has no payment for this night. */
            amount: number;
            /** @description True if she counts as paid because her credit covers the buy-in. */
            fromCredit?: boolean;
            name: string | null;
            /** Format: uuid */
            nightId: string;
            paid: boolean;
            /** Format: uuid */
            playerId: string;
        };
        Place: {
            seat: number;
            table: number;
        };
        Placing: {
            /** Format: uuid */
            id: string;
            name: string | null;
            /** @description Those who went out in the same round share one. */
            place: number;
        };
        Plan: {
            /** @description Null while she has not answered. */
            answer: ("yes" | "no" | "maybe") | null;
            /** @description She has a place, her own or someone else's. */
            coming: boolean;
            /** Format: uuid */
            nightId: string;
            /** @description Other people's seats that are open. */
            openSeats: components["schemas"]["Invitee"][];
            /** @description Who takes her place. */
            substitute: components["schemas"]["Invitee"] | null;
            /** @description Whose place she takes. */
            substituteFor: components["schemas"]["Invitee"] | null;
            /** @description Her place on the waiting list, from 1. */
            waitingAt: number | null;
            wantsSubstitute: boolean;
        };
        Player: {
            active: boolean;
            /** @description For organisers and herself. */
            address?: string | null;
            /** Format: uuid */
            clubId: string;
            /** @description For organisers and herself, and for members if she has `sharesContact`. */
            email?: string | null;
            /** @description Not shown to a door key. */
            externalId?: string | null;
            /** Format: uuid */
            id: string;
            /** @description Null once she has been erased. */
            name: string | null;
            /** @description Not shown to a door key. */
            organiser?: boolean;
            /** @description For organisers and herself, and for members if she has `sharesContact`. */
            phone?: string | null;
            /** @description Not shown to a door key. */
            sharesContact?: boolean;
            stationary: boolean;
            substitute: boolean;
            /** @description In the answer to a write, if there are any. */
            warnings?: components["schemas"]["Warning"][];
        };
        PlayerCard: {
            bunkettes?: number | null;
            /** @description Required, unless `wins` and `losses` are left out. */
            bunkos?: number;
            losses?: number;
            marks?: {
                [key: string]: number;
            };
            /** @description What she scored herself. */
            ownPoints?: number | null;
            /** Format: uuid */
            playerId: string;
            points?: number | null;
            /** @description A card with `points` may leave out both `wins` and `losses`. */
            wins?: number;
            wipeouts?: number | null;
        };
        PlayerChanges: {
            /** @description False for someone who has moved away; her results stay. */
            active?: boolean;
            /** @description A night that she hosts, with no location of its own, is there. */
            address?: string | null;
            email?: string | null;
            /** @description A frontend's own id for her. */
            externalId?: string | null;
            /** @description Two people may share a name. */
            name?: string;
            /** @description She signs in as an organiser. Only an organiser may set it. */
            organiser?: boolean;
            phone?: string | null;
            /** @description Members may see her phone and email. False by default. */
            sharesContact?: boolean;
            /** @description She keeps her table and chair all night. False by default. */
            stationary?: boolean;
            /** @description She fills in for members. False by default. */
            substitute?: boolean;
        };
        PlayerLuck: {
            /** @description The Bunkos among them. */
            bunkos: number;
            /** @description One in 216 of `rolls`. */
            expectedBunkos: number;
            name: string | null;
            /** Format: uuid */
            playerId: string;
            /** @description `bunkos` over `expectedBunkos`: above 1 is lucky. */
            ratio: number;
            /** @description Her throws that were entered one by one. */
            rolls: number;
        };
        PlayerSeat: {
            round: number;
            seat: number;
            table: number;
        };
        Points: {
            a: number;
            b: number;
        };
        PreviewTerms: {
            /** @description Members owe for the nights that they miss, unless a substitute pays. */
            absentMembersPay?: boolean;
            /** @description What each player pays a night, in minor units. */
            buyIn?: number;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Held back from the pot before any prize. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Nobody wins two draws, and draws are kept apart from the other prizes. */
            oneDrawEach?: boolean;
            /** @description Someone who has won a prize is passed over for those listed after it. */
            onePrizeEach?: boolean;
            /** @description How many buy-ins are in the pot. */
            players: number;
            /**
             * @description Whom the pot counts: those with a result (the default), or those ticked as paid.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            prizes?: components["schemas"]["PrizeRule"][];
            /** @description What a winner gets from a share is rounded down to a multiple of this. 1 by default. */
            roundTo?: number | null;
        };
        Prize: {
            /** @description 0 if nobody has won it. */
            amount: number;
            /** @enum {string} */
            by: "most-wins" | "most-losses" | "most-bunkos" | "most-bunkettes" | "most-points" | "most-wipeouts" | "most-even" | "last-bunko" | "first-bunko" | "last-bunkette" | "last-wipeout" | "last-triple" | "fewest-points" | "most-own-points" | "most-marks" | "last-mark" | "draw" | "by-hand" | "most-skunks" | "most-lines" | "place";
            /** @description The `amount` that it was given in place of a share. */
            fixedAmount?: number;
            /** @description All who tied for it, even after a roll-off; else empty. */
            level: components["schemas"]["Contender"][];
            /** @description With `most-marks` and `last-mark`. */
            mark?: string;
            name: string;
            /** @description Its place in the list, as used in addresses. */
            number: number;
            /** @description Null if the scores decide it. */
            settledBy: ("roll-off" | "draw" | "draw-by-hand" | "by-hand") | null;
            share?: number;
            winners: components["schemas"]["PrizeWinner"][];
        };
        PrizePreview: {
            /** @description What each prize pays, in the order given. */
            amounts: number[];
            kitty: number;
            pot: number;
        };
        PrizeRule: {
            /** @description In place of `share`: a fixed sum in minor units. 0 is a gift. */
            amount?: number;
            /** @enum {string} */
            by: "most-wins" | "most-losses" | "most-bunkos" | "most-bunkettes" | "most-points" | "most-wipeouts" | "most-even" | "last-bunko" | "first-bunko" | "last-bunkette" | "last-wipeout" | "last-triple" | "fewest-points" | "most-own-points" | "most-marks" | "last-mark" | "draw" | "by-hand" | "most-skunks" | "most-lines" | "place";
            /** @description With `most-marks` and `last-mark`: the key of one of the house rules' marks. */
            mark?: string;
            name: string;
            /** @description Its part of what is left of the pot, in proportion to the other shares. */
            share?: number;
        };
        Prizes: {
            buyIn: number;
            currency: string;
            /** @description The night is finished. A correction can change a prize until it is paid out. */
            final: boolean;
            items: components["schemas"]["Prize"][];
            /** @description The pot less the prizes. Negative if the kitty makes up fixed prizes. */
            kitty: number;
            /** @description When the pay-out was recorded. */
            paidOutAt: string | null;
            /** @description How many people have a result. */
            players: number;
            /** @description `buyIn` times those who played or, by `potFrom`, paid. In minor units. */
            pot: number;
            /** @description Has `payout-differs` if the results now say otherwise than was paid. */
            warnings: components["schemas"]["Warning"][];
        };
        PrizeWinner: {
            amount: number;
            name: string | null;
            /** Format: uuid */
            playerId: string;
        };
        /**
         * @description More may be added: tolerate those you do not know.
         * @enum {string}
         */
        ProblemCode: "action-out-of-sequence" | "already-accepted" | "already-approved" | "already-coming" | "already-paid-out" | "already-paired" | "already-planned" | "already-started" | "changed-since" | "club-full" | "currency-in-use" | "forbidden" | "id-taken" | "illegal-action" | "impossible-outcome" | "internal-error" | "invalid-request" | "invalid-seating" | "invalid-substitute" | "last-organiser-key" | "mail-off" | "method-not-allowed" | "next-season-exists" | "night-cancelled" | "night-in-use" | "night-not-finished" | "night-not-playing" | "nobody-eligible" | "not-a-draw" | "not-approved" | "not-at-table" | "not-found" | "not-in-plan" | "not-last-action" | "not-last-roll" | "not-level" | "out-of-turn" | "played-together" | "player-erased" | "rate-limited" | "roll-out-of-sequence" | "round-in-use" | "round-locked" | "round-not-open" | "round-not-settled" | "same-player" | "schedule-ended" | "season-in-use" | "seat-taken" | "sign-up-closed" | "table-done" | "tied-tally" | "too-few-players" | "too-large" | "too-many-actions" | "too-many-clubs" | "too-many-entries" | "too-many-join-requests" | "too-many-keys" | "too-many-players" | "too-many-rolls" | "too-many-webhooks" | "unauthenticated" | "unavailable" | "version-ahead" | "webhook-off" | "wrong-game";
        ProblemDocument: {
            /** @description Stable: this is what a program should test. */
            code: string;
            /** @description Tells a person what to do. */
            detail: string;
            errors?: components["schemas"]["FieldError"][];
            fields?: string[];
            match?: components["schemas"]["Match"];
            refusedEntry?: {
                index: number;
                number: number;
            };
            sheets?: components["schemas"]["ImportedSheet"][];
            status: number;
            tally?: components["schemas"]["Tally"];
            title: string;
            type: string;
            version?: number;
        };
        QueuedMessage: {
            /** @description Its `webhook-id`, the same on every try. */
            messageId: string;
        };
        RankHistory: {
            /** @description In the order of the standings. */
            items: components["schemas"]["RankHistoryLine"][];
            nextCursor: string | null;
            /** @description Earliest first. */
            nights: components["schemas"]["CountedNight"][];
        };
        RankHistoryLine: {
            name: string | null;
            /** Format: uuid */
            playerId: string;
            /** @description One for each of `nights`. Null while she was unlisted or unranked. */
            ranks: (number | null)[];
        };
        Ranking: {
            /** @description Counts only each player's best so many nights. */
            bestNights?: number;
            /** @description Someone who came to fewer nights is listed last, unranked. */
            minNights?: number;
            /** @description Standing fields, highest first. By default wins, bunkos, points; in Tablero wins, skunks, lines. */
            rankBy?: (("wins" | "losses" | "winRate" | "bunkos" | "bunkettes" | "points" | "wipeouts" | "ownPoints" | "rounds" | "nights" | "nightsCounted" | "skunks" | "lines" | "matches") | string)[];
            /**
             * @description `ranked` by default.
             * @enum {string}
             */
            substitutes?: "ranked" | "unranked";
        };
        Reader: {
            email: string | null;
            name: string | null;
            phone: string | null;
            /** Format: uuid */
            playerId: string;
        };
        RecordHolder: {
            name: string | null;
            /** Format: uuid */
            nightId: string;
            /** Format: uuid */
            playerId: string;
            /** Format: date-time */
            startsAt: string;
        };
        Records: {
            /** @enum {string} */
            game: "bunko" | "tablero";
            /** @description A record that nobody has set is left out. */
            items: components["schemas"]["ClubRecord"][];
        };
        ReportAnswer: {
            changes: components["schemas"]["SheetChange"][];
            nextSeating: (string | null)[][] | null;
            roundChanges: components["schemas"]["SheetChange"][];
            /** @enum {string} */
            roundStatus: "seated" | "playing" | "closing" | "settled";
            tally: components["schemas"]["Tally"];
            /** @description The night's version, with this write in it. */
            version: number;
            warnings: components["schemas"]["Warning"][];
        };
        ReportedTally: {
            /** @description As `bunkos`. */
            bunkettes?: {
                [key: string]: number;
            };
            /** @description By player id. Someone left out keeps what her rolls gave her; 0 clears it. */
            bunkos?: {
                [key: string]: number;
            };
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description The club's own, each as `bunkos`: `{key: {player: count}}` or `{player: {key: count}}`. */
            marks?: {
                [key: string]: {
                    [key: string]: number;
                };
            } | {
                [key: string]: {
                    [key: string]: number;
                };
            };
            /** @description Give either this or `winner`. */
            points?: components["schemas"]["Points"];
            /** @enum {string} */
            winner?: "a" | "b";
            /** @description As `bunkos`. */
            wipeouts?: {
                [key: string]: number;
            };
        };
        ReseatedRound: {
            /** @description The closing bell, as its oldest support. */
            bell: components["schemas"]["Bell"] | null;
            changes: components["schemas"]["SheetChange"][];
            /** @description When the timer rings, or rang. Null if there is none, or its ring was taken back. */
            closesAt: string | null;
            /** @description No round follows this one. */
            last: boolean;
            /** @description Only an organiser can change it now. */
            locked: boolean;
            nextSeating: (string | null)[][] | null;
            number: number;
            quarter: number;
            roundChanges: components["schemas"]["SheetChange"][];
            /** @description A closing ring by hand or by the timer stands, and can be taken back. */
            rungByHand: boolean;
            /** @enum {string} */
            status: "seated" | "playing" | "closing" | "settled";
            tables: components["schemas"]["Tally"][];
            target: number;
            /** @description Follow the live feed from here. */
            version: number;
            /** @description While it is `seated`: where stationary players kept the rotation from its rules. */
            warnings: components["schemas"]["Warning"][];
        };
        Retryable: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        Review: {
            /** @description The most wins over losses together, and at least two. */
            bestPartnerships: components["schemas"]["Partnership"][];
            /** @description The most places gained. */
            biggestClimbs: components["schemas"]["Climb"][];
            /** @description Where the last came nearest to the first, in proportion. Null until there are two nights. */
            closestNight: components["schemas"]["CloseNight"] | null;
            /** @enum {string} */
            game: "bunko" | "tablero";
            /** @description The first five ranked rows of the standings. */
            leaders: components["schemas"]["Leader"][];
            /** @description The most Bunkos above what chance gives for her throws. */
            luckiest: components["schemas"]["PlayerLuck"][];
            /** @description Those with a result in every night. */
            neverMissed: components["schemas"]["HonouredPlayer"][];
            /** @description The same for each night, earliest first. */
            nights: components["schemas"]["NightTotals"][];
            /** @description With `playerId`. Null if she has no result in the season. */
            player?: components["schemas"]["OwnYear"] | null;
            rankBy: string[];
            records: components["schemas"]["ClubRecord"][];
            /** Format: uuid */
            seasonId: string;
            /** @description Everyone's figures, added up. */
            totals: components["schemas"]["SeasonTotals"];
            /** @description The most below it. */
            unluckiest: components["schemas"]["PlayerLuck"][];
            /** @description All who rank first. Until the season ends, so far. */
            winners: components["schemas"]["HonouredPlayer"][];
        };
        Ring: {
            /** @description For an organiser or the host, with `open`: tables still out in the round before become `unreported`. */
            force?: boolean;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @enum {string} */
            kind: "open" | "close";
        };
        Roll: {
            /** @description It counts as a roll before the closing bell. */
            beforeBell: boolean;
            /** @description Only a turn has this. */
            bunkettes?: number;
            /** @description Only a turn has this. */
            bunkos?: number;
            /** @description Null unless the dice themselves were entered. */
            dice: number[] | null;
            /** @description The club's own marks that it earned, if any. */
            marks?: {
                [key: string]: number;
            };
            number: number;
            /**
             * @description It is `turn` for a whole turn.
             * @enum {string}
             */
            outcome: "miss" | "one" | "two" | "bunkette" | "bunko" | "wipeout" | "turn";
            /**
             * Format: uuid
             * @description Who throws: for a ghost's seat, her partner.
             */
            playerId: string;
            points: number;
            seat: number;
            /** @description It was undone. */
            voided: boolean;
            /** @description Only a turn has this. */
            wipeout?: boolean;
        };
        RollAnswer: {
            roll: components["schemas"]["Roll"];
            /** @enum {string} */
            roundStatus: "seated" | "playing" | "closing" | "settled";
            tally: components["schemas"]["Tally"];
            /** @description The night's version, with this write in it. */
            version: number;
        };
        RollBatch: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Rolls and turns, in order. It may begin with repeats. */
            rolls: (components["schemas"]["RollEntry"] | components["schemas"]["TurnEntry"])[];
        };
        RolledMarks: {
            bunkettes: {
                [key: string]: number;
            };
            bunkos: {
                [key: string]: number;
            };
            marks?: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            wipeouts: {
                [key: string]: number;
            };
        };
        RollEntry: {
            /** @description It was thrown before the closing bell. Set it until the scorekeeper has heard the bell. */
            beforeBell?: boolean;
            confirmsBell?: boolean;
            /** @description Give exactly one of `dice`, `outcome` and `random`. */
            dice?: number[];
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description The club's own marks, by key, beside those that its `dice` earn. */
            marks?: {
                [key: string]: number;
            };
            /** @description The table's `nextRoll`, from 1 in each round. */
            number: number;
            /**
             * @description For entering a roll with one tap.
             * @enum {string}
             */
            outcome?: "miss" | "one" | "two" | "bunkette" | "bunko" | "wipeout";
            /** @description True asks the server to throw. */
            random?: boolean;
            /** @description Checked against the turn. A table's first roll may name any seat. */
            seat?: number;
        };
        RollOff: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /**
             * Format: uuid
             * @description One of those who are level.
             */
            winnerId: string;
        };
        RotationPlan: {
            /** @description One for each person, even if she stays. */
            moves: components["schemas"]["SeatMove"][];
            /** @description The next round. */
            round: number;
            tables: (string | null)[][];
            warnings: components["schemas"]["Warning"][];
        };
        Round: {
            /** @description The closing bell, as its oldest support. */
            bell: components["schemas"]["Bell"] | null;
            /** @description When the timer rings, or rang. Null if there is none, or its ring was taken back. */
            closesAt: string | null;
            /** @description No round follows this one. */
            last: boolean;
            /** @description Only an organiser can change it now. */
            locked: boolean;
            number: number;
            quarter: number;
            /** @description A closing ring by hand or by the timer stands, and can be taken back. */
            rungByHand: boolean;
            /** @enum {string} */
            status: "seated" | "playing" | "closing" | "settled";
            tables: components["schemas"]["Tally"][];
            target: number;
            /** @description Follow the live feed from here. */
            version: number;
            /** @description While it is `seated`: where stationary players kept the rotation from its rules. */
            warnings: components["schemas"]["Warning"][];
        };
        RoundOfFixtures: {
            /** @description The odd one out. */
            bye: components["schemas"]["Entrant"] | null;
            fixtures: components["schemas"]["Fixture"][];
            number: number;
        };
        RoundRobin: {
            /** @description There is a round robin, and every fixture is over. */
            complete: boolean;
            /** @description Who plays next: the earliest fixtures whose players are free. They can all begin at once. */
            next: components["schemas"]["Fixture"][];
            /** @description Empty if the night has no round robin. */
            players: components["schemas"]["Entrant"][];
            rounds: components["schemas"]["RoundOfFixtures"][];
            /** @description The night's version. */
            version: number;
            /** @description In the answer to a write, if there are any. */
            warnings?: components["schemas"]["Warning"][];
        };
        Rsvp: {
            /** @description Null while she has not answered. */
            answer: ("yes" | "no" | "maybe") | null;
            name: string | null;
            /** Format: uuid */
            nightId: string;
            note: string | null;
            /** Format: uuid */
            playerId: string;
            substituteId: string | null;
            wantsSubstitute: boolean;
            /** @description In the answer to a write, if there are any. */
            warnings?: components["schemas"]["Warning"][];
        };
        RungRound: {
            /** @description The closing bell, as its oldest support. */
            bell: components["schemas"]["Bell"] | null;
            changes: components["schemas"]["SheetChange"][];
            /** @description When the timer rings, or rang. Null if there is none, or its ring was taken back. */
            closesAt: string | null;
            /** @description No round follows this one. */
            last: boolean;
            /** @description Only an organiser can change it now. */
            locked: boolean;
            number: number;
            quarter: number;
            /** @description A closing ring by hand or by the timer stands, and can be taken back. */
            rungByHand: boolean;
            /** @enum {string} */
            status: "seated" | "playing" | "closing" | "settled";
            tables: components["schemas"]["Tally"][];
            target: number;
            /** @description Follow the live feed from here. */
            version: number;
            /** @description While it is `seated`: where stationary players kept the rotation from its rules. */
            warnings: components["schemas"]["Warning"][];
        };
        SavedKittyEntry: {
            amount: number;
            /**
             * Format: date-time
             * @description When it was entered.
             */
            at: string;
            /** Format: uuid */
            id: string;
            note: string;
            /** @description Who got it, if it is an award. */
            playerId: string | null;
            /** Format: uuid */
            seasonId: string;
            /** @description Has `kitty-overdrawn` if it leaves the kitty below 0. */
            warnings?: components["schemas"]["Warning"][];
            /** @description It is no longer listed or counted. */
            withdrawn: boolean;
        };
        SavedNight: {
            /** @description Not shown to the public. A night shows its own or the season's. */
            absentMembersPay?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            buyIn?: number;
            capacity: number | null;
            counted: boolean;
            endsAt: string | null;
            /** @enum {string} */
            game: "bunko" | "tablero";
            hostId: string | null;
            /** Format: uuid */
            id: string;
            /** @description Not shown to the public. A night shows its own or the season's. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Its own, or else its host's address. Null for the public. */
            location: string | null;
            /** @description Null for the public, as they may say how to get in. */
            notes: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            oneDrawEach?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            onePrizeEach?: boolean;
            /** @description Null where it is at the host's address. Not shown to the public. */
            ownLocation?: string | null;
            /** @description Empty until the night starts. */
            players: components["schemas"]["NightPlayer"][];
            /**
             * @description Not shown to the public. A night shows its own or the season's.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            /** @description Not shown to the public. A night shows its own or the season's. */
            prizes?: components["schemas"]["PrizeRule"][];
            /** @description The latest round opened, or 0. */
            round: number;
            /** @description Not shown to the public. A night shows its own or the season's. */
            roundTo?: number;
            /** @description Every rule, resolved. They are frozen when the night starts. */
            rules: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** @description Null for a night that was made on its own. */
            scheduleId: string | null;
            /** Format: uuid */
            seasonId: string;
            /** Format: date-time */
            startsAt: string;
            /** @enum {string} */
            status: "scheduled" | "cancelled" | "playing" | "finished";
            title: string | null;
            /** @description The version of its last event. */
            version: number;
            /** @description If there are any. */
            warnings?: components["schemas"]["Warning"][];
        } & ({
            /** @constant */
            game: "bunko";
            rules?: components["schemas"]["BunkoHouseRules"];
        } | {
            /** @constant */
            game: "tablero";
            rules?: components["schemas"]["TableroHouseRules"];
        });
        SavedSeason: {
            /** @description Not shown to the public. A night shows its own or the season's. */
            absentMembersPay?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            buyIn?: number;
            /** Format: uuid */
            clubId: string;
            /** Format: date */
            endsOn: string;
            /** @enum {string} */
            game: "bunko" | "tablero";
            /** @description Not shown to the public. */
            hostsRunNights?: boolean;
            /** Format: uuid */
            id: string;
            /** @description Not shown to the public. A night shows its own or the season's. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Not shown to the public. */
            membersKeepScore?: boolean;
            name: string;
            /** @description The season that was made from it. */
            nextId?: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            oneDrawEach?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            onePrizeEach?: boolean;
            /**
             * @description Not shown to the public. A night shows its own or the season's.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            /** @description The season that it was made from, whose balances it carries in. */
            previousId?: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            prizes?: components["schemas"]["PrizeRule"][];
            ranking: components["schemas"]["Ranking"];
            /** @description Not shown to the public. */
            reminders?: number[];
            /** @description Not shown to the public. A night shows its own or the season's. */
            roundTo?: number;
            /** @description As they were given; a night shows them in full. */
            rules: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** Format: date */
            startsOn: string;
            /** @description Not shown to the public. */
            tracksPayments?: boolean;
            /** @description If there are any. */
            warnings?: components["schemas"]["Warning"][];
        } & ({
            /** @constant */
            game: "bunko";
            rules?: components["schemas"]["BunkoHouseRules"];
        } | {
            /** @constant */
            game: "tablero";
            rules?: components["schemas"]["TableroHouseRules"];
        });
        Schedule: {
            /** Format: date */
            endsOn: string;
            /** Format: date-time */
            firstAt: string;
            hosts: string[];
            /** Format: uuid */
            id: string;
            location: string | null;
            minutes: number | null;
            rrule: string;
            /** Format: uuid */
            seasonId: string;
        };
        ScheduleChanges: {
            /**
             * Format: date
             * @description The last day; the season's by default. Later nights are cancelled.
             */
            endsOn?: string;
            /** @description Where the rule begins. Every night keeps this time on the club's wall clock. */
            firstAt?: string;
            /**
             * Format: date
             * @description The day from which the changes apply. By default the day of a new `firstAt` or of the night that it shifts, or else today.
             */
            from?: string;
            /** @description Players who take turns to host, in this order. */
            hosts?: string[];
            location?: string | null;
            /** @description How long each night lasts. */
            minutes?: number | null;
            /** @description An RFC 5545 recurrence rule. */
            rrule?: string;
        };
        ScheduleWithNights: {
            /** Format: date */
            endsOn: string;
            /** Format: date-time */
            firstAt: string;
            hosts: string[];
            /** Format: uuid */
            id: string;
            location: string | null;
            minutes: number | null;
            /** @description Earliest first, cancelled ones too. */
            nights: components["schemas"]["Night"][];
            rrule: string;
            /** Format: uuid */
            seasonId: string;
            /** @description In the answer to a write, if there are any. */
            warnings?: components["schemas"]["Warning"][];
        };
        Scoring: {
            /** @description Only those that can happen in this round. */
            outcomes: components["schemas"]["OutcomeScoring"][];
        };
        Season: {
            /** @description Not shown to the public. A night shows its own or the season's. */
            absentMembersPay?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            buyIn?: number;
            /** Format: uuid */
            clubId: string;
            /** Format: date */
            endsOn: string;
            /** @enum {string} */
            game: "bunko" | "tablero";
            /** @description Not shown to the public. */
            hostsRunNights?: boolean;
            /** Format: uuid */
            id: string;
            /** @description Not shown to the public. A night shows its own or the season's. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Not shown to the public. */
            membersKeepScore?: boolean;
            name: string;
            /** @description The season that was made from it. */
            nextId?: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            oneDrawEach?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            onePrizeEach?: boolean;
            /**
             * @description Not shown to the public. A night shows its own or the season's.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            /** @description The season that it was made from, whose balances it carries in. */
            previousId?: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            prizes?: components["schemas"]["PrizeRule"][];
            ranking: components["schemas"]["Ranking"];
            /** @description Not shown to the public. */
            reminders?: number[];
            /** @description Not shown to the public. A night shows its own or the season's. */
            roundTo?: number;
            /** @description As they were given; a night shows them in full. */
            rules: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** Format: date */
            startsOn: string;
            /** @description Not shown to the public. */
            tracksPayments?: boolean;
        } & ({
            /** @constant */
            game: "bunko";
            rules?: components["schemas"]["BunkoHouseRules"];
        } | {
            /** @constant */
            game: "tablero";
            rules?: components["schemas"]["TableroHouseRules"];
        });
        SeasonChampions: {
            /** @enum {string} */
            game: "bunko" | "tablero";
            /** @description The season's. */
            name: string;
            /** Format: uuid */
            seasonId: string;
            /** @description All who rank first. Empty if nobody is ranked. */
            winners: components["schemas"]["HonouredPlayer"][];
        };
        SeasonChanges: {
            /** @description Members owe for the nights that they miss, unless a substitute pays. */
            absentMembersPay?: boolean;
            /** @description What each player pays a night, in minor units. */
            buyIn?: number;
            /**
             * Format: date
             * @description The last day.
             */
            endsOn?: string;
            /**
             * @description `bunko` by default. It is fixed once the season has a night.
             * @enum {string}
             */
            game?: "bunko" | "tablero";
            /** @description True by default: a night's host may run it with her own key, from a day before it until a day after its finish, and three days after its start time at most. */
            hostsRunNights?: boolean;
            /** @description Held back from the pot before any prize. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description True by default: a member's own key may keep score at the table where she sits, or enter her own card. */
            membersKeepScore?: boolean;
            name?: string;
            /** @description Nobody wins two draws, and draws are kept apart from the other prizes. */
            oneDrawEach?: boolean;
            /** @description Someone who has won a prize is passed over for those listed after it. */
            onePrizeEach?: boolean;
            /**
             * @description Whom the pot counts: those with a result (the default), or those ticked as paid.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            prizes?: components["schemas"]["PrizeRule"][];
            ranking?: components["schemas"]["Ranking"];
            /** @description Hours before each night at which those who have not answered are reminded. */
            reminders?: number[];
            /** @description What a winner gets from a share is rounded down to a multiple of this. 1 by default. */
            roundTo?: number | null;
            /** @description A night that has started keeps the rules it started with. */
            rules?: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** Format: date */
            startsOn?: string;
            /** @description False by default: every charge counts as paid. The first payment turns it on from its night; setting it holds for all nights. */
            tracksPayments?: boolean;
        };
        SeasonTotals: {
            /** @description Bunko. The sum of what is known; null if nothing is. */
            bunkettes?: number | null;
            /** @description Bunko. */
            bunkos?: number;
            /** @description Players' nights that are known only as totals, from a card or an import. */
            cards: number;
            /** @description Tablero: the lines that she made. */
            lines?: number;
            losses: number;
            /** @description Bunko. The club's own marks, by key. */
            marks?: {
                [key: string]: number;
            };
            /** @description Tablero. */
            matches?: number;
            nights: number;
            /** @description Bunko. What she scored herself; null if some is not known. */
            ownPoints?: number | null;
            /** @description Those with a result. */
            players: number;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            points?: number | null;
            /** @description Tablero, in the table of a knock-out's night: the last round that she got to, and for the winner one more. Null if she was not in it. */
            reached?: number | null;
            /** @description Throws that were entered one by one. Null if none was. */
            rolls: number | null;
            /** @description Bunko. */
            rounds?: number;
            /** @description Tablero: her wins that were skunks. */
            skunks?: number;
            /** @description From 0 to 1. */
            winRate: number;
            wins: number;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            wipeouts?: number | null;
            /** @description Tablero, in the same table once third place is played for: 1 for its winner, else 0. */
            wonThird?: number;
        };
        SeatClaim: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /**
             * Format: uuid
             * @description Who takes the seat.
             */
            substituteId: string;
        };
        Seating: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            keepMarks?: boolean;
            /** @description The same people at as many tables. Seats 1 to 4, clockwise; null is a ghost. Team a is seats 1 and 3. */
            tables: (string | null)[][];
        };
        SeatMove: {
            /** @description Null for a newcomer. */
            from: components["schemas"]["Place"] | null;
            /** @description Her next partner; null for a ghost. */
            partnerId: string | null;
            /** Format: uuid */
            playerId: string;
            to: components["schemas"]["Place"];
        };
        SeenRequest: {
            /** @description The address that rate limits count it under. */
            address: string;
            /** @description Whether that address is from a trusted proxy's header. */
            forwarded: boolean;
            origin: string;
        };
        ServerAddress: {
            /**
             * @description From where they open: anywhere, its own network, or its own computer.
             * @enum {string}
             */
            reach: "internet" | "network" | "computer";
            /** @description This request as the server sees it, for checking a proxy. */
            request: components["schemas"]["SeenRequest"];
            /** @description Begin links for other people with this. */
            url: string;
        };
        Sheet: {
            /** @description Null if her card does not say. */
            bunkettes: number | null;
            bunkos: number;
            /** @description A paper card stands in for her rounds. */
            fromCard: boolean;
            losses: number;
            marks: {
                [key: string]: number;
            };
            name: string | null;
            /** @description She entered that card herself, and may change it until the finish. */
            ownCard?: boolean;
            /** @description What she scored herself; null if some is not known. */
            ownPoints: number | null;
            /** Format: uuid */
            playerId: string;
            /** @description The sum of what is known; null if nothing is. */
            points: number | null;
            /** @description Her card has points, and no wins or losses. */
            pointsOnly: boolean;
            /** @description Her settled rounds. Empty while a card stands in. */
            rounds: components["schemas"]["SheetRound"][];
            wins: number;
            /** @description Null if her card does not say. */
            wipeouts: number | null;
        };
        SheetChange: {
            /** @description The name of a field of her sheet. */
            figure: string;
            /** @description Null if it was not known, and 0 if she had no sheet. */
            from: number | null;
            /** Format: uuid */
            playerId: string;
            to: number | null;
        };
        SheetRound: {
            bunkettes: number;
            bunkos: number;
            /** @description Her team's. Null when only a winner was reported. */
            points: number | null;
            round: number;
            won: boolean;
        };
        SignIn: {
            /** Format: uuid */
            id: string;
        };
        SignInCode: {
            /** @description The six digits, or the secret in the link. */
            code: string;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Names the device in her list of keys. */
            label?: string;
        };
        SignInOptions: {
            /** @description The server sends mail, so people can sign in. */
            byMail: boolean;
            /** @description Anyone may start a club. */
            signUp: boolean;
        };
        Standing: {
            /** @description Bunko. The sum of what is known; null if nothing is. */
            bunkettes?: number | null;
            /** @description Bunko. */
            bunkos?: number;
            /** @description Tablero: the lines that she made. */
            lines?: number;
            losses: number;
            /** @description Bunko. The club's own marks, by key. */
            marks?: {
                [key: string]: number;
            };
            /** @description Tablero. */
            matches?: number;
            /** @description Null if she was erased. */
            name: string | null;
            /** @description Those in which she has a result. */
            nights: number;
            /** @description Fewer than `nights` only under `bestNights`. */
            nightsCounted: number;
            /** @description Bunko. What she scored herself; null if some is not known. */
            ownPoints?: number | null;
            /** Format: uuid */
            playerId: string;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            points?: number | null;
            /** @description Her rank before the last night that counts; null if she had none. */
            previousRank: number | null;
            /** @description People who are level share a rank. Null if she is unranked. */
            rank: number | null;
            /** @description Places gained since then, so a fall is negative. Null unless she has both ranks. */
            rankChange: number | null;
            /** @description Tablero, in the table of a knock-out's night: the last round that she got to, and for the winner one more. Null if she was not in it. */
            reached?: number | null;
            /** @description Bunko. */
            rounds?: number;
            /** @description Tablero: her wins that were skunks. */
            skunks?: number;
            /** @description From 0 to 1. */
            winRate: number;
            wins: number;
            /** @description Bunko. The sum of what is known; null if nothing is. */
            wipeouts?: number | null;
            /** @description Tablero, in the same table once third place is played for: 1 for its winner, else 0. */
            wonThird?: number;
        };
        Standings: {
            /** @enum {string} */
            game: "bunko" | "tablero";
            /** @description Best first, and the unranked last. */
            items: components["schemas"]["Standing"][];
            nextCursor: string | null;
            rankBy: (("wins" | "losses" | "winRate" | "bunkos" | "bunkettes" | "points" | "wipeouts" | "ownPoints" | "rounds" | "nights" | "nightsCounted" | "skunks" | "lines" | "matches" | "reached" | "wonThird") | string)[];
        };
        Start: {
            /** @description True draws seats for those who are ticked as here. */
            arrived?: boolean;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            /** @description Draws seats for these people. */
            players?: string[];
            /** @description Sets the seats instead. Seats 1 to 4, clockwise; null is a ghost. Team a is seats 1 and 3. */
            tables?: (string | null)[][];
            /** @description Friends to be drawn at one table. Those of them who are not playing are passed over. Friends noted at the door sit together too. */
            together?: string[][];
        };
        StartedNight: {
            /** @description Not shown to the public. A night shows its own or the season's. */
            absentMembersPay?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            buyIn?: number;
            capacity: number | null;
            counted: boolean;
            endsAt: string | null;
            /** @enum {string} */
            game: "bunko" | "tablero";
            hostId: string | null;
            /** Format: uuid */
            id: string;
            /** @description Not shown to the public. A night shows its own or the season's. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Its own, or else its host's address. Null for the public. */
            location: string | null;
            /** @description Null for the public, as they may say how to get in. */
            notes: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            oneDrawEach?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            onePrizeEach?: boolean;
            /** @description Null where it is at the host's address. Not shown to the public. */
            ownLocation?: string | null;
            /** @description Empty until the night starts. */
            players: components["schemas"]["NightPlayer"][];
            /**
             * @description Not shown to the public. A night shows its own or the season's.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            /** @description Not shown to the public. A night shows its own or the season's. */
            prizes?: components["schemas"]["PrizeRule"][];
            /** @description The latest round opened, or 0. */
            round: number;
            /** @description Not shown to the public. A night shows its own or the season's. */
            roundTo?: number;
            /** @description Every rule, resolved. They are frozen when the night starts. */
            rules: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** @description Null for a night that was made on its own. */
            scheduleId: string | null;
            /** Format: uuid */
            seasonId: string;
            /** Format: date-time */
            startsAt: string;
            /** @enum {string} */
            status: "scheduled" | "cancelled" | "playing" | "finished";
            title: string | null;
            /** @description The version of its last event. */
            version: number;
            warnings: components["schemas"]["Warning"][];
        } & ({
            /** @constant */
            game: "bunko";
            rules?: components["schemas"]["BunkoHouseRules"];
        } | {
            /** @constant */
            game: "tablero";
            rules?: components["schemas"]["TableroHouseRules"];
        });
        Statistics: {
            /** @description By the order of the standings. */
            bestNight: components["schemas"]["OwnNight"] | null;
            /** @enum {string} */
            game: "bunko" | "tablero";
            /** @description Null in Tablero, and if none of her rolls were entered. */
            luck: components["schemas"]["Luck"] | null;
            name: string | null;
            /** @description Earliest first. */
            nights: components["schemas"]["OwnNight"][];
            /** @description Most played first. */
            opponents: components["schemas"]["Companion"][];
            /** @description Most played first. Empty in Tablero. */
            partners: components["schemas"]["Companion"][];
            /** Format: uuid */
            playerId: string;
            /** @description Her row in the season's or the all-time table. */
            standing: components["schemas"]["Standing"] | null;
            streaks: components["schemas"]["Streaks"];
            /** @description Of all her nights, even under `bestNights`. */
            totals: components["schemas"]["OwnTotals"];
        };
        Streak: {
            current: number;
            longest: number;
        };
        Streaks: {
            /** @description Nights in a row. */
            attendance: components["schemas"]["Streak"];
            losses: components["schemas"]["Streak"];
            /** @description Rounds or matches in a row, across nights. A night on a card ends it. */
            wins: components["schemas"]["Streak"];
        };
        SwappedNight: {
            /** @description Not shown to the public. A night shows its own or the season's. */
            absentMembersPay?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            buyIn?: number;
            capacity: number | null;
            counted: boolean;
            endsAt: string | null;
            /** @enum {string} */
            game: "bunko" | "tablero";
            hostId: string | null;
            /** Format: uuid */
            id: string;
            /** @description Not shown to the public. A night shows its own or the season's. */
            kitty?: components["schemas"]["Kitty"] | null;
            /** @description Its own, or else its host's address. Null for the public. */
            location: string | null;
            /** @description Null for the public, as they may say how to get in. */
            notes: string | null;
            /** @description Not shown to the public. A night shows its own or the season's. */
            oneDrawEach?: boolean;
            /** @description Not shown to the public. A night shows its own or the season's. */
            onePrizeEach?: boolean;
            /** @description The other night, as it is now. */
            other: components["schemas"]["Night"];
            /** @description Null where it is at the host's address. Not shown to the public. */
            ownLocation?: string | null;
            /** @description Empty until the night starts. */
            players: components["schemas"]["NightPlayer"][];
            /**
             * @description Not shown to the public. A night shows its own or the season's.
             * @enum {string}
             */
            potFrom?: "played" | "paid";
            /** @description Not shown to the public. A night shows its own or the season's. */
            prizes?: components["schemas"]["PrizeRule"][];
            /** @description The latest round opened, or 0. */
            round: number;
            /** @description Not shown to the public. A night shows its own or the season's. */
            roundTo?: number;
            /** @description Every rule, resolved. They are frozen when the night starts. */
            rules: components["schemas"]["BunkoHouseRules"] | components["schemas"]["TableroHouseRules"];
            /** @description Null for a night that was made on its own. */
            scheduleId: string | null;
            /** Format: uuid */
            seasonId: string;
            /** Format: date-time */
            startsAt: string;
            /** @enum {string} */
            status: "scheduled" | "cancelled" | "playing" | "finished";
            title: string | null;
            /** @description The version of its last event. */
            version: number;
        } & ({
            /** @constant */
            game: "bunko";
            rules?: components["schemas"]["BunkoHouseRules"];
        } | {
            /** @constant */
            game: "tablero";
            rules?: components["schemas"]["TableroHouseRules"];
        });
        TableAnswer: {
            /** @enum {string} */
            roundStatus: "seated" | "playing" | "closing" | "settled";
            tally: components["schemas"]["Tally"];
            /** @description The night's version, with this write in it. */
            version: number;
        };
        TableKey: {
            /**
             * Format: uuid
             * @description For revoking it.
             */
            id: string;
            /** @description The secret. It is shown only this once, so it is null in the answer to a repeat. */
            key: string | null;
            table: number;
            /** @description The table's scorepad, with the key in the fragment. Null when `key` is. */
            url: string | null;
        };
        TableKeys: {
            items: components["schemas"]["TableKey"][];
            /** @description Always null: the list is whole. */
            nextCursor: string | null;
            /** @description Says so if no other device can open the link. */
            warnings?: components["schemas"]["Warning"][];
        };
        /** @description Her withdrawal was taken back. */
        TableroEntrantReinstated: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "EntrantReinstated";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A player withdrew from the knock-out. */
        TableroEntrantWithdrawn: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "EntrantWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description More types may be added: pass over those you do not know. */
        TableroEvent: components["schemas"]["TableroMatchPaired"] | components["schemas"]["TableroMatchEnded"] | components["schemas"]["TableroMatchCancelled"] | components["schemas"]["TableroMatchResumed"] | components["schemas"]["TableroRoundRobinPlanned"] | components["schemas"]["TableroRoundRobinWithdrawn"] | components["schemas"]["TableroKnockOutPlanned"] | components["schemas"]["TableroKnockOutWithdrawn"] | components["schemas"]["TableroEntrantWithdrawn"] | components["schemas"]["TableroEntrantReinstated"] | components["schemas"]["TableroNightStarted"] | components["schemas"]["TableroNightFinished"];
        TableroHouseRules: {
            /** @description The opponent may take a Queen's toast that the roller forgot. */
            muggins?: boolean;
            /** @description Glassfuls for each side. */
            stake?: number;
            /** @description The maker of a line drinks at least half. Forbids `muggins`. */
            tournament?: boolean;
        };
        /** @description The night has a knock-out. */
        TableroKnockOutPlanned: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KnockOutPlanned";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The knock-out was dropped. */
        TableroKnockOutWithdrawn: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KnockOutWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A match was set aside. */
        TableroMatchCancelled: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                matchId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MatchCancelled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A match has a winner. */
        TableroMatchEnded: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                matchId: string;
                skunk: boolean;
                /** @enum {string} */
                winner: "a" | "b";
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MatchEnded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Two players have a match. */
        TableroMatchPaired: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                matchId: string;
                players: components["schemas"]["MatchPlayers"];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MatchPaired";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A match is under way again. */
        TableroMatchResumed: {
            /** Format: date-time */
            at: string;
            data: {
                /** Format: uuid */
                matchId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MatchResumed";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The night is over. */
        TableroNightFinished: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightFinished";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The rules are fixed. */
        TableroNightStarted: {
            /** Format: date-time */
            at: string;
            data: {
                rules: components["schemas"]["TableroHouseRules"];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightStarted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The night has a round robin. */
        TableroRoundRobinPlanned: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RoundRobinPlanned";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The round robin was dropped. */
        TableroRoundRobinWithdrawn: {
            /** Format: date-time */
            at: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RoundRobinWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        Tally: {
            /** @description The number for the next roll. Numbers are never reused. */
            nextRoll: number;
            /** @description Null when only a winner was reported. */
            points: components["schemas"]["TeamPoints"] | null;
            /** @description That tally, as it was reported. */
            report: components["schemas"]["TallyReport"] | null;
            /** @description A reported tally stands over the rolls. */
            reported: boolean;
            /** @description In a round or a table that is read: the marks that its rolls give, if any, whatever is reported. */
            rolled?: components["schemas"]["RolledMarks"];
            /** @description Seats 1 to 4, clockwise; null is a ghost. Team a is seats 1 and 3. */
            seats: (string | null)[];
            /** @description Its pad has yet to confirm the closing bell, so this may not be its last score. */
            silent: boolean;
            /** @enum {string} */
            status: "waiting" | "playing" | "finishing-turn" | "tiebreak" | "done" | "unreported";
            table: number;
            /** @description Null unless the table can roll. */
            turn: components["schemas"]["Turn"] | null;
            winner: ("a" | "b") | null;
        };
        TallyLine: {
            /**
             * Format: uuid
             * @description Who throws: for a ghost's seat, her partner.
             */
            playerId: string;
            points: number;
            seat: number;
            /** @description The turn ended by wiping out the team's points. */
            wipeout: boolean;
        };
        TallyReport: {
            bunkettes: {
                [key: string]: number;
            };
            /** @description By player id. Someone left out has what her rolls gave her. */
            bunkos: {
                [key: string]: number;
            };
            /** @description The club's own, by key, if any were reported. */
            marks?: {
                [key: string]: {
                    [key: string]: number;
                };
            };
            /** @description Null when only a winner was reported. */
            points: components["schemas"]["TeamPoints"] | null;
            /** @enum {string} */
            winner: "a" | "b";
            /** @description If any were reported. */
            wipeouts?: {
                [key: string]: number;
            };
        };
        TallySheet: {
            /** @description The number of the last standing roll: the one to undo. */
            lastRoll: number | null;
            /** @description The number for the next roll. Numbers are never reused. */
            nextRoll: number;
            /** @description Null when only a winner was reported. */
            points: components["schemas"]["TeamPoints"] | null;
            /** @description That tally, as it was reported. */
            report: components["schemas"]["TallyReport"] | null;
            /** @description A reported tally stands over the rolls. */
            reported: boolean;
            /** @description In a round or a table that is read: the marks that its rolls give, if any, whatever is reported. */
            rolled?: components["schemas"]["RolledMarks"];
            /** @description Seats 1 to 4, clockwise; null is a ghost. Team a is seats 1 and 3. */
            seats: (string | null)[];
            /** @description Its pad has yet to confirm the closing bell, so this may not be its last score. */
            silent: boolean;
            /** @enum {string} */
            status: "waiting" | "playing" | "finishing-turn" | "tiebreak" | "done" | "unreported";
            table: number;
            /** @description Null unless the table can roll. */
            turn: components["schemas"]["Turn"] | null;
            /** @description The lines of a paper tally: one for each turn. */
            turns: components["schemas"]["TallyLine"][];
            version: number;
            winner: ("a" | "b") | null;
        };
        TeamPoints: {
            a: number;
            b: number;
        };
        TiePlayers: {
            a: string | null;
            b: string | null;
        };
        ToastClaim: {
            /** @enum {string} */
            kind: "queen" | "muggins";
            /**
             * @description Who may toast.
             * @enum {string}
             */
            side: "a" | "b";
        };
        TravellingDice: {
            /** @description In the order of the prizes. */
            dice: components["schemas"]["TravellingDie"][];
        };
        TravellingDie: {
            /** @description The prize's kind. */
            by: string;
            /** @description Nobody yet, one, or several whom a paper tally leaves level. */
            holders: {
                name: string | null;
                /** Format: uuid */
                playerId: string;
            }[];
            /** @description With `last-mark`. */
            mark?: string;
        };
        Turn: {
            /**
             * Format: uuid
             * @description Who throws: for a ghost's seat, her partner.
             */
            playerId: string;
            seat: number;
        };
        TurnAnswer: {
            /** @enum {string} */
            roundStatus: "seated" | "playing" | "closing" | "settled";
            tally: components["schemas"]["Tally"];
            turn: components["schemas"]["Roll"];
            /** @description The night's version, with this write in it. */
            version: number;
        };
        TurnEntry: {
            /** @description It began before the closing bell. Set it until the scorekeeper has heard the bell. */
            beforeBell?: boolean;
            bunkettes?: number;
            bunkos?: number;
            confirmsBell?: boolean;
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            marks?: {
                [key: string]: number;
            };
            /** @description The table's `nextRoll`: turns and rolls share their numbers. */
            number: number;
            /** @description The whole turn's, with those of its Bunkos and Bunkettes. */
            points: number;
            /** @description Who threw. The seats between the one that held the dice and hers scored nothing. */
            seat: number;
            /** @description It ended by wiping out the team's points. */
            wipeout?: boolean;
        };
        Turnout: {
            capacity: number | null;
            /** @description Those who said yes and the substitutes of those who said no. From the start, those in the night. */
            coming: components["schemas"]["Attendee"][];
            /** @description How many are coming. */
            count: number;
            declined: components["schemas"]["Invitee"][];
            /** @description The seats left empty. Null in Tablero. */
            ghosts: number | null;
            maybe: components["schemas"]["Invitee"][];
            /** @description Those who want a substitute and have none. */
            openSeats: components["schemas"]["Invitee"][];
            /** @description Null in Tablero. */
            tables: number | null;
            /** @description Active members only: substitutes are not expected to answer. */
            unanswered: components["schemas"]["Invitee"][];
            /** @description Those beyond the capacity, in order of asking. */
            waiting: components["schemas"]["Invitee"][];
            /** @description For organisers, the host and the door: those with credit for this night, expected or not. */
            withCredit?: components["schemas"]["CreditHolder"][];
        };
        UnpaidNight: {
            /** @description An imported night has no money unless it is given some. */
            imported: boolean;
            /** @description The fields that it took from the season, as it has no value of its own. */
            inherits: ("buyIn" | "potFrom" | "absentMembersPay" | "kitty" | "prizes" | "roundTo" | "onePrizeEach" | "oneDrawEach")[];
            /** Format: uuid */
            nightId: string;
            /** Format: date-time */
            startsAt: string;
        };
        WalkIn: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
            name: string;
            /** @description She is someone new, even if the roster has that name. False by default. */
            namesake?: boolean;
        };
        Warning: {
            /** @description Stable: this is what a program should test. */
            code: string;
            /** @description Tells a person what to check. */
            detail: string;
            /** @description The people whom it is about, if any. */
            playerIds?: string[];
        };
        Webhook: {
            /** @description A receiver switches it off by answering 410. */
            active: boolean;
            /** Format: uuid */
            clubId: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: uuid */
            id: string;
            /** @description The key that made it or last changed its address, where that is known. */
            madeBy: string | null;
            /** @description Its receiver is overloaded, and messages wait until then. */
            pausedUntil: string | null;
            /** @description Null for every type that is not for organisers alone, including those that are added later. */
            types: ("PlayerAdded" | "PlayerChanged" | "PlayerMerged" | "PlayerErased" | "NightScheduled" | "NightChanged" | "NightCancelled" | "NightDeleted" | "HostDeclined" | "ClubChanged" | "SeasonAdded" | "SeasonChanged" | "SeasonDeleted" | "ScheduleAdded" | "ScheduleChanged" | "ReminderDue" | "RemindersChanged" | "RsvpChanged" | "ArrivalChanged" | "SeatOpened" | "SeatFilled" | "NightStarted" | "NightFinished" | "ResultsCorrected" | "PayoutRecorded" | "PayoutWithdrawn" | "PaymentRecorded" | "PaymentWithdrawn" | "KittyEntryMade" | "KittyEntryWithdrawn" | "PrizeDecided" | "PrizeDecisionWithdrawn" | "KeyMade" | "KeyChanged" | "KeyRevoked" | "JoinRequested" | "JoinApproved" | "JoinDeclined" | "MailChoicesChanged" | "InvitationsMailed" | "MailRetried" | "WebhookAdded" | "WebhookChanged" | "WebhookSecretReplaced" | "WebhookDeleted" | "RoundSettled" | "BunkoThrown" | "BunkoTakenBack" | "MatchEnded")[] | null;
            /** Format: uri */
            url: string;
        };
        WebhookAction: {
            /**
             * Format: uuid
             * @description Chosen by the client, so that the request can be sent again safely.
             */
            id?: string;
        };
        /** @description A player was ticked as here, or the tick was taken back. */
        WebhookArrivalChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ArrivalChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A Bunko was undone. */
        WebhookBunkoTakenBack: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
                round: number;
                table: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "BunkoTakenBack";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A player rolled a Bunko. */
        WebhookBunkoThrown: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
                round: number;
                table: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "BunkoThrown";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        WebhookChanges: {
            /** @description While it is false nothing is sent, and nothing is saved up. */
            active?: boolean;
            /** @description Null for every type that is not for organisers alone, including those that are added later. */
            types?: ("PlayerAdded" | "PlayerChanged" | "PlayerMerged" | "PlayerErased" | "NightScheduled" | "NightChanged" | "NightCancelled" | "NightDeleted" | "HostDeclined" | "ClubChanged" | "SeasonAdded" | "SeasonChanged" | "SeasonDeleted" | "ScheduleAdded" | "ScheduleChanged" | "ReminderDue" | "RemindersChanged" | "RsvpChanged" | "ArrivalChanged" | "SeatOpened" | "SeatFilled" | "NightStarted" | "NightFinished" | "ResultsCorrected" | "PayoutRecorded" | "PayoutWithdrawn" | "PaymentRecorded" | "PaymentWithdrawn" | "KittyEntryMade" | "KittyEntryWithdrawn" | "PrizeDecided" | "PrizeDecisionWithdrawn" | "KeyMade" | "KeyChanged" | "KeyRevoked" | "JoinRequested" | "JoinApproved" | "JoinDeclined" | "MailChoicesChanged" | "InvitationsMailed" | "MailRetried" | "WebhookAdded" | "WebhookChanged" | "WebhookSecretReplaced" | "WebhookDeleted" | "RoundSettled" | "BunkoThrown" | "BunkoTakenBack" | "MatchEnded")[] | null;
            /**
             * Format: uri
             * @description Loopback, private and link-local addresses are refused, unless the operator allows them.
             */
            url?: string;
        };
        /** @description The club's details changed. */
        WebhookClubChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ClubChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description More types may be added: pass over those you do not know. */
        WebhookEvent: components["schemas"]["WebhookPlayerAdded"] | components["schemas"]["WebhookPlayerChanged"] | components["schemas"]["WebhookPlayerMerged"] | components["schemas"]["WebhookPlayerErased"] | components["schemas"]["WebhookNightScheduled"] | components["schemas"]["WebhookNightChanged"] | components["schemas"]["WebhookNightCancelled"] | components["schemas"]["WebhookNightDeleted"] | components["schemas"]["WebhookHostDeclined"] | components["schemas"]["WebhookClubChanged"] | components["schemas"]["WebhookSeasonAdded"] | components["schemas"]["WebhookSeasonChanged"] | components["schemas"]["WebhookSeasonDeleted"] | components["schemas"]["WebhookScheduleAdded"] | components["schemas"]["WebhookScheduleChanged"] | components["schemas"]["WebhookReminderDue"] | components["schemas"]["WebhookRemindersChanged"] | components["schemas"]["WebhookRsvpChanged"] | components["schemas"]["WebhookArrivalChanged"] | components["schemas"]["WebhookSeatOpened"] | components["schemas"]["WebhookSeatFilled"] | components["schemas"]["WebhookNightStarted"] | components["schemas"]["WebhookNightFinished"] | components["schemas"]["WebhookResultsCorrected"] | components["schemas"]["WebhookPayoutRecorded"] | components["schemas"]["WebhookPayoutWithdrawn"] | components["schemas"]["WebhookPaymentRecorded"] | components["schemas"]["WebhookPaymentWithdrawn"] | components["schemas"]["WebhookKittyEntryMade"] | components["schemas"]["WebhookKittyEntryWithdrawn"] | components["schemas"]["WebhookPrizeDecided"] | components["schemas"]["WebhookPrizeDecisionWithdrawn"] | components["schemas"]["WebhookKeyMade"] | components["schemas"]["WebhookKeyChanged"] | components["schemas"]["WebhookKeyRevoked"] | components["schemas"]["WebhookJoinRequested"] | components["schemas"]["WebhookJoinApproved"] | components["schemas"]["WebhookJoinDeclined"] | components["schemas"]["WebhookMailChoicesChanged"] | components["schemas"]["WebhookInvitationsMailed"] | components["schemas"]["WebhookMailRetried"] | components["schemas"]["WebhookWebhookAdded"] | components["schemas"]["WebhookWebhookChanged"] | components["schemas"]["WebhookWebhookSecretReplaced"] | components["schemas"]["WebhookWebhookDeleted"] | components["schemas"]["WebhookRoundSettled"] | components["schemas"]["WebhookBunkoThrown"] | components["schemas"]["WebhookBunkoTakenBack"] | components["schemas"]["WebhookMatchEnded"] | components["schemas"]["WebhookWebhookTested"];
        /** @description A night's host has answered no. */
        WebhookHostDeclined: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "HostDeclined";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: these players are mailed their links. */
        WebhookInvitationsMailed: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                playerIds: string[];
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "InvitationsMailed";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: she was let in, as this player. */
        WebhookJoinApproved: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                playerId: string;
                /** Format: uuid */
                requestId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "JoinApproved";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: she was turned down. */
        WebhookJoinDeclined: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                requestId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "JoinDeclined";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: someone asks to join. */
        WebhookJoinRequested: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                requestId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "JoinRequested";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a key was relabelled. */
        WebhookKeyChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                keyId: string;
                playerId: string | null;
                role: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KeyChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: there is a new key. */
        WebhookKeyMade: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                keyId: string;
                playerId: string | null;
                role: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KeyMade";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a key no longer works. */
        WebhookKeyRevoked: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                keyId: string;
                playerId: string | null;
                role: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KeyRevoked";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: money went into or out of a kitty. */
        WebhookKittyEntryMade: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                amount: number;
                /** Format: uuid */
                entryId: string;
                playerId: string | null;
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KittyEntryMade";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a kitty entry was taken back. */
        WebhookKittyEntryWithdrawn: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                amount: number;
                /** Format: uuid */
                entryId: string;
                playerId: string | null;
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "KittyEntryWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: the mail that a player gets was changed. */
        WebhookMailChoicesChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MailChoicesChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: mail that had not gone is tried again. */
        WebhookMailRetried: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                count: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MailRetried";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A Tablero match has a winner. */
        WebhookMatchEnded: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                matchId: string;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "MatchEnded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A night is off. */
        WebhookNightCancelled: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightCancelled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A night was moved, put back on or otherwise changed. */
        WebhookNightChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A night is gone, with its season. */
        WebhookNightDeleted: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightDeleted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Play is over. */
        WebhookNightFinished: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightFinished";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A night is in the calendar. */
        WebhookNightScheduled: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightScheduled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Play has begun. */
        WebhookNightStarted: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "NightStarted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: all that a player has paid for a night. */
        WebhookPaymentRecorded: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                amount: number;
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PaymentRecorded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a payment was taken back. */
        WebhookPaymentWithdrawn: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                amount: number;
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PaymentWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A night's prizes were paid out. */
        WebhookPayoutRecorded: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PayoutRecorded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description The record of a pay-out was taken back. */
        WebhookPayoutWithdrawn: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PayoutWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Someone is new on the roster. */
        WebhookPlayerAdded: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PlayerAdded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A player's details changed, or her merge was undone. */
        WebhookPlayerChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PlayerChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A person's name and details are gone. Remove your copies too. */
        WebhookPlayerErased: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PlayerErased";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A duplicate was merged into the player who remains. */
        WebhookPlayerMerged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                into: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PlayerMerged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a prize was rolled off, drawn or given by hand. */
        WebhookPrizeDecided: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
                playerIds: string[];
                /** @description Its number among the night's prizes. */
                prize: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PrizeDecided";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: such a decision was taken back. */
        WebhookPrizeDecisionWithdrawn: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** @description Its number among the night's prizes. */
                prize: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "PrizeDecisionWithdrawn";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description It is time to remind people of a night. */
        WebhookReminderDue: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ReminderDue";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A season's reminders were changed. */
        WebhookRemindersChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RemindersChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A finished night's results changed. */
        WebhookResultsCorrected: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** @description True if an import of a spreadsheet did it. */
                imported: boolean;
                /** Format: uuid */
                nightId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ResultsCorrected";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description Every table of a Bunko round has its result. */
        WebhookRoundSettled: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
                round: number;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RoundSettled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A player answered or took her answer back, or gained or lost her place through no answer of her own. */
        WebhookRsvpChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** @description Null if it was her own answer. */
                place: ("gained" | "lost") | null;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "RsvpChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A season has a new schedule. */
        WebhookScheduleAdded: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                scheduleId: string;
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ScheduleAdded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A schedule was changed. */
        WebhookScheduleChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                scheduleId: string;
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ScheduleChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description There is a new season. */
        WebhookSeasonAdded: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeasonAdded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A season's settings changed. */
        WebhookSeasonChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeasonChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description A season is gone. */
        WebhookSeasonDeleted: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                seasonId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeasonDeleted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description This player's seat has a substitute. */
        WebhookSeatFilled: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
                /** Format: uuid */
                substituteId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatFilled";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description This player's seat needs a substitute. */
        WebhookSeatOpened: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                nightId: string;
                /** Format: uuid */
                playerId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "SeatOpened";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: there is a new webhook. */
        WebhookWebhookAdded: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                webhookId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "WebhookAdded";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a webhook's settings changed. */
        WebhookWebhookChanged: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                webhookId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "WebhookChanged";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a webhook is gone. */
        WebhookWebhookDeleted: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                webhookId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "WebhookDeleted";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description For organisers: a webhook has a new secret. */
        WebhookWebhookSecretReplaced: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                webhookId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "WebhookSecretReplaced";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        /** @description An organiser asked for a test. Its version is 0, and it is not in the feed. */
        WebhookWebhookTested: {
            /** Format: date-time */
            at: string;
            /** Format: uuid */
            clubId: string;
            data: {
                /** Format: uuid */
                webhookId: string;
            } & {
                [key: string]: unknown;
            };
            /** @description The key that entered it. Not shown to the public. */
            keyId?: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "WebhookTested";
            /** @description Counts from 1, without gaps. */
            version: number;
        };
        WebhookWithSecret: {
            /** @description A receiver switches it off by answering 410. */
            active: boolean;
            /** Format: uuid */
            clubId: string;
            /** Format: date-time */
            createdAt: string;
            /** Format: uuid */
            id: string;
            /** @description The key that made it or last changed its address, where that is known. */
            madeBy: string | null;
            /** @description Its receiver is overloaded, and messages wait until then. */
            pausedUntil: string | null;
            /** @description For checking signatures. */
            secret: string;
            /** @description Null for every type that is not for organisers alone, including those that are added later. */
            types: ("PlayerAdded" | "PlayerChanged" | "PlayerMerged" | "PlayerErased" | "NightScheduled" | "NightChanged" | "NightCancelled" | "NightDeleted" | "HostDeclined" | "ClubChanged" | "SeasonAdded" | "SeasonChanged" | "SeasonDeleted" | "ScheduleAdded" | "ScheduleChanged" | "ReminderDue" | "RemindersChanged" | "RsvpChanged" | "ArrivalChanged" | "SeatOpened" | "SeatFilled" | "NightStarted" | "NightFinished" | "ResultsCorrected" | "PayoutRecorded" | "PayoutWithdrawn" | "PaymentRecorded" | "PaymentWithdrawn" | "KittyEntryMade" | "KittyEntryWithdrawn" | "PrizeDecided" | "PrizeDecisionWithdrawn" | "KeyMade" | "KeyChanged" | "KeyRevoked" | "JoinRequested" | "JoinApproved" | "JoinDeclined" | "MailChoicesChanged" | "InvitationsMailed" | "MailRetried" | "WebhookAdded" | "WebhookChanged" | "WebhookSecretReplaced" | "WebhookDeleted" | "RoundSettled" | "BunkoThrown" | "BunkoTakenBack" | "MatchEnded")[] | null;
            /** Format: uri */
            url: string;
        };
        Word: {
            many: string;
            one: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export interface operations {
    checkHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Health"];
                };
            };
        };
    };
    readAddress: {
        parameters: {
            query?: {
                /** @description A page's own origin, which a proxy may hide from the server. */
                from?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ServerAddress"];
                };
            };
        };
    };
    downloadBackup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/gzip": string;
                };
            };
        };
    };
    readMetrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
        };
    };
    rebuildProjections: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AuditRequest"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/jsonl": string;
                };
            };
        };
    };
    verifyProjections: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AuditRequest"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/jsonl": string;
                };
            };
        };
    };
    listClubs: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Club"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    makeClub: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewClub"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundedClub"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundedClub"];
                };
            };
        };
    };
    readClub: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
                };
            };
        };
    };
    deleteClub: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    changeClub: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClubChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
                };
            };
        };
    };
    listAttention: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Concern"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    readCalendar: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
        };
    };
    listChampions: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["SeasonChampions"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    listClubEvents: {
        parameters: {
            query?: {
                /** @description Only events after this version. */
                after?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                /** @description Only events of these types, which may be separated by commas. */
                types?: string[];
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ClubEvent"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    exportClub: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/gzip": string;
                };
            };
        };
    };
    listHistory: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                /** @description Only what concerns this night. */
                nightId?: string;
                /** @description Only what concerns her, or a duplicate who was merged into her. */
                playerId?: string;
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["HistoryEntry"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    invitePlayers: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInvitations"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Mailing"];
                };
            };
        };
    };
    listJoinRequests: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["JoinRequest"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    askToJoin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewJoinRequest"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinTicket"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinTicket"];
                };
            };
        };
    };
    listKeys: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Key"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    makeKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewKey"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedKey"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedKey"];
                };
            };
        };
    };
    revokeKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
                /** @description The key's id. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    followClub: {
        parameters: {
            query?: {
                /** @description Start after this version. The header Last-Event-ID does the same, and comes first. With neither, the feed starts now. */
                after?: number;
                /** @description Only events of these types, which may be separated by commas. */
                types?: string[];
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each message is unnamed: its `id` is the version, and its `data` the event. Heartbeats are comments. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
        };
    };
    listMail: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                status?: "waiting" | "sending" | "sent" | "failed";
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Mail"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    retryMail: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MailRetry"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailSummary"];
                };
            };
        };
    };
    readMailSummary: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailSummary"];
                };
            };
        };
    };
    listClubNights: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The first day, by the club's clock: a date, or `today`. */
                from?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                status?: "scheduled" | "cancelled" | "playing" | "finished";
                /** @description The last day: a date, or `today`. */
                to?: string;
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Night"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    listPlayers: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                externalId?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                /** @description Names that hold each of these words, whatever their case and accents. */
                search?: string;
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Player"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    makePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPlayer"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
        };
    };
    exportPlayersAsCsv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
        };
    };
    exportPlayersAsXlsx: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
        };
    };
    importRoster: {
        parameters: {
            query?: {
                /** @description What a column holds, whatever its heading: `C:email`, `D:ignore`, or `Subs!C:phone` for one sheet. Repeat it for several. The answer's `fields` lists the choices. */
                column?: string | string[];
                /** @description Checks the file and gives the same answer, but stores nothing. */
                dryRun?: boolean;
                /** @description The row that has the headings, or 0 if there are none. */
                headingRow?: number;
                /** @description For a row with a player's email and another name: `rename` her, which is the default, or `add` a second player. */
                sharedEmail?: "rename" | "add";
                /** @description Reads only this sheet of a workbook. Repeat it for several. */
                sheet?: string | string[];
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                "text/csv": string;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportCounts"];
                };
            };
        };
    };
    previewPrizes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PreviewTerms"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PrizePreview"];
                };
            };
        };
    };
    readClubRecords: {
        parameters: {
            query?: {
                /** @description `bunko` by default, unless the club has seasons of another game only. */
                game?: "bunko" | "tablero";
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Records"];
                };
            };
        };
    };
    listSeasons: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Season"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    makeSeason: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSeason"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
        };
    };
    readAllTimeStandings: {
        parameters: {
            query?: {
                /** @description Counts the nights that start up to the end of this day, in the club's zone. */
                asOf?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description `bunko` by default, unless the club has seasons of another game only. */
                game?: "bunko" | "tablero";
                /** @description How many items at most; 100 by default. */
                limit?: number;
                /** @description Someone who came to fewer nights is unranked. */
                minNights?: number;
                /** @description Only her row, with her rank in the whole table. */
                playerId?: string;
                /** @description Another order for this read: standing fields, highest first, separated by commas. */
                rankBy?: (("wins" | "losses" | "winRate" | "bunkos" | "bunkettes" | "points" | "wipeouts" | "ownPoints" | "rounds" | "nights" | "nightsCounted" | "skunks" | "lines" | "matches") | string)[];
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Standings"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Webhook"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    makeWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The club's id. */
                club: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewWebhook"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
        };
    };
    importClub: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/gzip": string;
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundedClub"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundedClub"];
                };
            };
        };
    };
    turnDownJoinRequest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The request's id. */
                request: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    approveJoinRequest: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The request's id. */
                request: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["JoinDecision"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["JoinApproval"];
                };
            };
        };
    };
    readKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The key's id. */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Key"];
                };
            };
        };
    };
    changeKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The key's id. */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["KeyChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Key"];
                };
            };
        };
    };
    withdrawKittyEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The entry's id. */
                entry: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KittyEntry"];
                };
            };
        };
    };
    readMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The match's id. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
        };
    };
    changeMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The match's id. */
                match: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MatchChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
        };
    };
    listActions: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The match's id. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["MatchAction"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    takeAction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The match's id. */
                match: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ActionEntry"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
        };
    };
    undoAction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The match's id. */
                match: string;
                /** @description The number that it was posted under. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
        };
    };
    listMatchEvents: {
        parameters: {
            query?: {
                /** @description Only events after this version. */
                after?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                /** @description Only events of these types, which may be separated by commas. */
                types?: string[];
            };
            header?: never;
            path: {
                /** @description The match's id. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["MatchEvent"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    makeMatchKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The match's id. */
                match: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Retryable"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchKey"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MatchKey"];
                };
            };
        };
    };
    followMatch: {
        parameters: {
            query?: {
                /** @description Start after this version. The header Last-Event-ID does the same, and comes first. With neither, the feed starts now. */
                after?: number;
                /** @description Only events of these types, which may be separated by commas. */
                types?: string[];
            };
            header?: never;
            path: {
                /** @description The match's id. */
                match: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each message is unnamed: its `id` is the version, and its `data` the event. Heartbeats are comments. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
        };
    };
    readMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Me"];
                };
            };
        };
    };
    readNight: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Night"];
                };
            };
        };
    };
    changeNight: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NightChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedNight"];
                };
            };
        };
    };
    listArrivals: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Arrival"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    markArrived: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewArrival"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Arrival"];
                };
            };
        };
    };
    markNotArrived: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Arrival"];
                };
            };
        };
    };
    readAttendance: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Turnout"];
                };
            };
        };
    };
    listNightEvents: {
        parameters: {
            query?: {
                /** @description Only events after this version. */
                after?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                /** @description Only events of these types, which may be separated by commas. */
                types?: string[];
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["NightEvent"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    finishNight: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Finish"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FinishedNight"];
                };
            };
        };
    };
    swapHosts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HostSwap"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SwappedNight"];
                };
            };
        };
    };
    readKnockOut: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KnockOut"];
                };
            };
        };
    };
    planKnockOut: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewKnockOut"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KnockOut"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KnockOut"];
                };
            };
        };
    };
    withdrawKnockOut: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KnockOut"];
                };
            };
        };
    };
    withdrawEntrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewWithdrawal"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KnockOut"];
                };
            };
        };
    };
    reinstateEntrant: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["KnockOut"];
                };
            };
        };
    };
    listLateTaps: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["LateTaps"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    dismissLateTaps: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The number that it was posted under. */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LateTaps"];
                };
            };
        };
    };
    acceptLateTaps: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The number that it was posted under. */
                number: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Acceptance"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AcceptedTaps"];
                };
            };
        };
    };
    followNight: {
        parameters: {
            query?: {
                /** @description Start after this version. The header Last-Event-ID does the same, and comes first. With neither, the feed starts now. */
                after?: number;
                /** @description Leaves out the other tables' rolls. */
                table?: number;
                /** @description Only events of these types, which may be separated by commas. */
                types?: string[];
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each message is unnamed: its `id` is the version, and its `data` the event. Heartbeats are comments. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
        };
    };
    listMatches: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Match"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    makeMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMatch"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
        };
    };
    listMessages: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Message"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    listOpenSeats: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Invitee"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    takeOpenSeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatClaim"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rsvp"];
                };
            };
        };
    };
    listPayments: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Payment"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    markPaid: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPayment"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
        };
    };
    markUnpaid: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
        };
    };
    recordPayout: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPayout"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Prizes"];
                };
            };
        };
    };
    withdrawPayout: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Prizes"];
                };
            };
        };
    };
    joinNight: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Retryable"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StartedNight"];
                };
            };
        };
    };
    leaveNight: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StartedNight"];
                };
            };
        };
    };
    readPrizes: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Prizes"];
                };
            };
        };
    };
    recordDraw: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The prize's place in the night's list, from 1. */
                prize: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Draw"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Prizes"];
                };
            };
        };
    };
    recordRollOff: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The prize's place in the night's list, from 1. */
                prize: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RollOff"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Prizes"];
                };
            };
        };
    };
    withdrawRollOff: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The prize's place in the night's list, from 1. */
                prize: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Prizes"];
                };
            };
        };
    };
    nameWinners: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The prize's place in the night's list, from 1. */
                prize: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NamedWinners"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Prizes"];
                };
            };
        };
    };
    withdrawWinners: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The prize's place in the night's list, from 1. */
                prize: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Prizes"];
                };
            };
        };
    };
    sendReminders: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewReminder"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Mailing"];
                };
            };
        };
    };
    readRoundRobin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundRobin"];
                };
            };
        };
    };
    planRoundRobin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRoundRobin"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundRobin"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundRobin"];
                };
            };
        };
    };
    withdrawRoundRobin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RoundRobin"];
                };
            };
        };
    };
    listRounds: {
        parameters: {
            query?: {
                /** @description As it stood at this version of the night. Names are today's. */
                asOfVersion?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Round"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    readRound: {
        parameters: {
            query?: {
                /** @description As it stood at this version of the night. Names are today's. */
                asOfVersion?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Round"];
                };
            };
        };
    };
    ringBell: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Ring"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RungRound"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RungRound"];
                };
            };
        };
    };
    takeBackBell: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description Which bell. */
                kind: "open" | "close";
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RungRound"];
                };
            };
        };
    };
    readRotation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RotationPlan"];
                };
            };
        };
    };
    readScoring: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Scoring"];
                };
            };
        };
    };
    seatRound: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Seating"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReseatedRound"];
                };
            };
        };
    };
    readTable: {
        parameters: {
            query?: {
                /** @description As it stood at this version of the night. Names are today's. */
                asOfVersion?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TallySheet"];
                };
            };
        };
    };
    confirmBell: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Retryable"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableAnswer"];
                };
            };
        };
    };
    keepLateTaps: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HandedInTaps"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LateTapsAnswer"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LateTapsAnswer"];
                };
            };
        };
    };
    listRolls: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Roll"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    postRoll: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RollEntry"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RollAnswer"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RollAnswer"];
                };
            };
        };
    };
    undoRoll: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The number that it was posted under. */
                number: number;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CorrectedTable"];
                };
            };
        };
    };
    postRolls: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RollBatch"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchAnswer"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BatchAnswer"];
                };
            };
        };
    };
    changeChairs: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Chairs"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CorrectedTable"];
                };
            };
        };
    };
    reportTally: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReportedTally"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportAnswer"];
                };
            };
        };
    };
    withdrawTally: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CorrectedTable"];
                };
            };
        };
    };
    postTurn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The round, counted from 1 through the night. */
                round: number;
                /** @description The table; 1 is the head table. */
                table: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TurnEntry"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TurnAnswer"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TurnAnswer"];
                };
            };
        };
    };
    listRsvps: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Rsvp"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    readRsvp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rsvp"];
                };
            };
        };
    };
    answerRsvp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewRsvp"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rsvp"];
                };
            };
        };
    };
    withdrawRsvp: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rsvp"];
                };
            };
        };
    };
    readSeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerSeat"];
                };
            };
        };
    };
    listSheets: {
        parameters: {
            query?: {
                /** @description As it stood at this version of the night. Names are today's. */
                asOfVersion?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Sheet"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    enterCards: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PaperCards"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardsAnswer"];
                };
            };
        };
    };
    exportSheetsAsCsv: {
        parameters: {
            query?: {
                /** @description As it stood at this version of the night. Names are today's. */
                asOfVersion?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
        };
    };
    exportSheetsAsXlsx: {
        parameters: {
            query?: {
                /** @description As it stood at this version of the night. Names are today's. */
                asOfVersion?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
        };
    };
    readSheet: {
        parameters: {
            query?: {
                /** @description As it stood at this version of the night. Names are today's. */
                asOfVersion?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sheet"];
                };
            };
        };
    };
    enterCard: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PaperCard"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CardAnswer"];
                };
            };
        };
    };
    withdrawCard: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChangedSheet"];
                };
            };
        };
    };
    readNightStandings: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                /** @description Only her row, with her rank in the whole table. */
                playerId?: string;
                /** @description Another order for this read: standing fields, highest first, separated by commas. */
                rankBy?: (("wins" | "losses" | "winRate" | "bunkos" | "bunkettes" | "points" | "wipeouts" | "ownPoints" | "rounds" | "nights" | "nightsCounted" | "skunks" | "lines" | "matches") | string)[];
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Standings"];
                };
            };
        };
    };
    startNight: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Start"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StartedNight"];
                };
            };
        };
    };
    takeBackStart: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Night"];
                };
            };
        };
    };
    listTableKeys: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Key"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    makeTableKeys: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Retryable"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableKeys"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TableKeys"];
                };
            };
        };
    };
    readTravellingDice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TravellingDice"];
                };
            };
        };
    };
    addWalkIn: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WalkIn"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Arrival"];
                };
            };
        };
    };
    readWords: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The night's id. */
                night: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        bunkette: components["schemas"]["Word"];
                        bunko: components["schemas"]["Word"];
                        ghost: components["schemas"]["Word"];
                        headTable: components["schemas"]["Word"];
                        night: components["schemas"]["Word"];
                        quarter: components["schemas"]["Word"];
                        wipeout: components["schemas"]["Word"];
                    };
                };
            };
        };
    };
    readPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
        };
    };
    changePlayer: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlayerChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
        };
    };
    makeCalendarKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCalendarKey"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedKey"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["IssuedKey"];
                };
            };
        };
    };
    listDuplicates: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Player"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    listDuties: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["NightDuty"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    erasePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Erasure"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
        };
    };
    invitePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInvitation"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Invitation"];
                };
            };
        };
    };
    listPlayerKeys: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Key"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    revokePlayerKeys: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    readMailChoices: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailChoices"];
                };
            };
        };
    };
    chooseMail: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMailChoices"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MailChoices"];
                };
            };
        };
    };
    mergePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Merger"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
        };
    };
    unmergePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
        };
    };
    listPlans: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Plan"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    readStatistics: {
        parameters: {
            query?: {
                /** @description `bunko` by default, unless the club has seasons of another game only. */
                game?: "bunko" | "tablero";
                /** @description Only this season, in its game. Without it, all time. */
                seasonId?: string;
            };
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Statistics"];
                };
            };
        };
    };
    readSchedule: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The schedule's id. */
                schedule: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScheduleWithNights"];
                };
            };
        };
    };
    changeSchedule: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The schedule's id. */
                schedule: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScheduleChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScheduleWithNights"];
                };
            };
        };
    };
    readSeason: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
        };
    };
    deleteSeason: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    changeSeason: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeasonChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedSeason"];
                };
            };
        };
    };
    readAccounts: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Accounts"];
                };
            };
        };
    };
    exportAccountsAsCsv: {
        parameters: {
            query?: {
                /** @description `players` by default. `kitty` lists each night and entry that makes it up. */
                table?: "players" | "kitty";
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
        };
    };
    exportAccountsAsXlsx: {
        parameters: {
            query?: {
                /** @description `players` by default. `kitty` lists each night and entry that makes it up. */
                table?: "players" | "kitty";
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
        };
    };
    applyTerms: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NightsToApply"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["UnpaidNight"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    listKittyEntries: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["KittyEntry"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    addKittyEntry: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewKittyEntry"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedKittyEntry"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedKittyEntry"];
                };
            };
        };
    };
    makeNextSeason: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NextSeason"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FollowingSeason"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FollowingSeason"];
                };
            };
        };
    };
    listNights: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description The first day, by the club's clock: a date, or `today`. */
                from?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                status?: "scheduled" | "cancelled" | "playing" | "finished";
                /** @description The last day: a date, or `today`. */
                to?: string;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Night"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    makeNight: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewNight"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedNight"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SavedNight"];
                };
            };
        };
    };
    exportResultsAsCsv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
        };
    };
    exportResultsAsXlsx: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
        };
    };
    importResults: {
        parameters: {
            query?: {
                /** @description What a column holds, whatever its heading: `C:email`, `D:ignore`, or `Subs!C:phone` for one sheet. Repeat it for several. The answer's `fields` lists the choices. */
                column?: string | string[];
                /** @description The date of results that have none, or `Jan:2027-01-12` for the sheet, group of columns or date cell that says Jan. Repeat it for several. */
                date?: string | string[];
                /** @description Whether 03/04/2027 has the month or the day first. Needed if no date in the file settles it. */
                dateOrder?: "mdy" | "dmy";
                /** @description Checks the file and gives the same answer, but stores nothing. */
                dryRun?: boolean;
                /** @description The row that has the headings, or 0 if there are none. */
                headingRow?: number;
                /** @description Reads only this sheet of a workbook. Repeat it for several. */
                sheet?: string | string[];
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                "text/csv": string;
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ImportedResults"];
                };
            };
        };
    };
    readReview: {
        parameters: {
            query?: {
                /** @description Adds her own year, as `player`. */
                playerId?: string;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Review"];
                };
            };
        };
    };
    exportRollsAsCsv: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
        };
    };
    exportRollsAsXlsx: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
        };
    };
    listSchedules: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Schedule"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    makeSchedule: {
        parameters: {
            query?: {
                /** @description Answers as the write would, with its warnings, and stores nothing. */
                dryRun?: boolean;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSchedule"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScheduleWithNights"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScheduleWithNights"];
                };
            };
        };
    };
    readStandings: {
        parameters: {
            query?: {
                /** @description Counts the nights that start up to the end of this day, in the club's zone. */
                asOf?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                /** @description Only her row, with her rank in the whole table. */
                playerId?: string;
                /** @description Another order for this read: standing fields, highest first, separated by commas. */
                rankBy?: (("wins" | "losses" | "winRate" | "bunkos" | "bunkettes" | "points" | "wipeouts" | "ownPoints" | "rounds" | "nights" | "nightsCounted" | "skunks" | "lines" | "matches") | string)[];
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Standings"];
                };
            };
        };
    };
    exportStandingsAsCsv: {
        parameters: {
            query?: {
                /** @description The standings at the end of this day. */
                asOf?: string;
                /** @description Only her row. */
                playerId?: string;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
        };
    };
    exportStandingsAsXlsx: {
        parameters: {
            query?: {
                /** @description The standings at the end of this day. */
                asOf?: string;
                /** @description Only her row. */
                playerId?: string;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
        };
    };
    readRankHistory: {
        parameters: {
            query?: {
                /** @description Counts the nights that start up to the end of this day, in the club's zone. */
                asOf?: string;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
                /** @description Only her row, with her rank in the whole table. */
                playerId?: string;
                /** @description Another order for this read: standing fields, highest first, separated by commas. */
                rankBy?: (("wins" | "losses" | "winRate" | "bunkos" | "bunkettes" | "points" | "wipeouts" | "ownPoints" | "rounds" | "nights" | "nightsCounted" | "skunks" | "lines" | "matches") | string)[];
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RankHistory"];
                };
            };
        };
    };
    readSeasonStatistics: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The player's id. */
                player: string;
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Statistics"];
                };
            };
        };
    };
    readSeasonRecords: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Records"];
                };
            };
        };
    };
    listUnpaidNights: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The season's id. */
                season: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["UnpaidNight"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    readSignInOptions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignInOptions"];
                };
            };
        };
    };
    startSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewSignIn"];
            };
        };
        responses: {
            /** @description Done. */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SignIn"];
                };
            };
        };
    };
    finishSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The signIn's id. */
                signIn: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SignInCode"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Memberships"];
                };
            };
        };
    };
    readWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The webhook's id. */
                webhook: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The webhook's id. */
                webhook: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    changeWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The webhook's id. */
                webhook: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookChanges"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description How many items at most; 100 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                /** @description The webhook's id. */
                webhook: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Delivery"][];
                        nextCursor: string | null;
                    };
                };
            };
        };
    };
    resendDelivery: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The delivery's id. */
                delivery: string;
                /** @description The webhook's id. */
                webhook: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookAction"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QueuedMessage"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QueuedMessage"];
                };
            };
        };
    };
    replaceWebhookSecret: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The webhook's id. */
                webhook: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookAction"];
            };
        };
        responses: {
            /** @description Done. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebhookWithSecret"];
                };
            };
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description The webhook's id. */
                webhook: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookAction"];
            };
        };
        responses: {
            /** @description A repeat: nothing was recorded, and this is the present state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QueuedMessage"];
                };
            };
            /** @description Recorded. */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QueuedMessage"];
                };
            };
        };
    };
}
